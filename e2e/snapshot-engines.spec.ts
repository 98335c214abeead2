import { runInNewContext } from 'node:vm';
import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { build } from 'vite';
import { chromiumOptions, findBrowser } from './support/browsers.ts';

test.use({ launchOptions: chromiumOptions() });

/** Runs in each engine. It plays from the start, or from another engine's bytes. */
function playOn(bytes) {
  const { snapshots, state, play } = globalThis.skirmish.createSkirmish();
  if (bytes) snapshots.restore(snapshots.decode(Uint8Array.from(bytes)));
  else state.notes.odd = [Infinity - Infinity, Math.sqrt(-1), -0, -Infinity];
  play(300);
  const snapshot = snapshots.take();
  return { hash: snapshots.hash(snapshot), bytes: [...snapshots.encode(snapshot)] };
}

test("Node, Chromium and Firefox agree on a snapshot's hash, and play on from each other's bytes", async ({ page }) => {
  const lib = { entry: 'packages/core/src/testing/skirmish.ts', formats: ['iife'], name: 'skirmish' };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  const content = output[0].code;
  const inNode = runInNewContext(`${content};(${playOn.toString()})`);
  const first = inNode();
  const firefox = await launch({
    browser: 'firefox',
    executablePath: findBrowser('FIREFOX', ['firefox-esr', 'firefox']),
  });
  try {
    for (const tab of [page, await firefox.newPage()]) {
      await tab.addScriptTag({ content });
      const theirs = await tab.evaluate(playOn);
      expect(theirs.hash).toBe(first.hash);
      expect((await tab.evaluate(playOn, [...first.bytes])).hash).toBe(inNode(theirs.bytes).hash);
    }
  } finally {
    await firefox.close();
  }
});
