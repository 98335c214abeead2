import { createRandom } from '@sundown/core';
import { launch } from 'puppeteer-core';
import { build } from 'vite';
import { MODES, runWithHandOvers } from '../apps/arcade/src/testing/every-mode.ts';
import { stateAt } from '../apps/arcade/src/testing/restoring.ts';
import { fromSource } from '../build/source.ts';
import { expect, test } from './support/arcade.ts';
import { findBrowser } from './support/browsers.ts';
import { runCommand } from './support/command.ts';
import { pairsPlayer } from './support/pairs.ts';
import { outdraw } from './support/quick-draw.ts';
import { playersFinished, takeTheWheel } from './support/rally.ts';

const RACE = { mode: 'race', track: 'main-street' };

/** Each is played by real key presses and clicks. */
const PLAYS = {
  'quick-draw': async (arcade) => {
    for (const reaction of [312, 251, 287]) await outdraw(arcade, reaction);
  },
  [`rally?${new URLSearchParams(RACE)}&seed=3`]: (arcade) => takeTheWheel(arcade, RACE, 3).until(playersFinished),
  'pairs?size=easy': (arcade) => pairsPlayer(arcade).finish(),
};

let firefox;
let tab;
let script;

test.beforeAll(async () => {
  const [{ output }] = await build({
    ...fromSource,
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry: 'e2e/support/in-engine.ts', formats: ['iife'], name: 'judge' } },
  });
  firefox = await launch({ browser: 'firefox', executablePath: findBrowser('FIREFOX', ['firefox-esr', 'firefox']) });
  tab = await firefox.newPage();
  script = { content: output[0].code };
  await tab.addScriptTag(script);
});
test.afterAll(() => firefox?.close());

test.use({ contextOptions: { permissions: ['clipboard-read', 'clipboard-write'] } });

for (const [route, play] of Object.entries(PLAYS)) {
  test(`Node and Firefox confirm a run of ${route} that Chromium recorded${route.startsWith('rally') ? ' @full' : ''}`, async ({
    arcade,
  }) => {
    const { page } = arcade;
    await arcade.open(`#/${route}`);
    await arcade.play();
    await play(arcade);
    await arcade.untilScreen('results', { within: 120_000, gap: 200 });
    // The results ignore a press that comes at once.
    await arcade.advance(1000, 200);
    await arcade.button('Share').click();
    await arcade.button('Share it').click();
    const shared = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(shared).toContain('#/run/');
    const message = await shared();

    const { status, stdout } = runCommand('verify', '--json', message);
    const inNode = JSON.parse(stdout);
    expect([status, inNode.status]).toEqual([0, 'confirmed']);
    expect(inNode.score).toBeGreaterThan(0);
    expect(message).toContain(`: ${inNode.result}.`);
    const inFirefox = await tab.evaluate((link) => window.judgeLink(link), message);
    expect(inFirefox).toEqual({ status: 'confirmed', score: inNode.score });
  });
}

test('every mode has the same state in Node, Chromium and Firefox, and ends alike from its bytes', async ({
  arcade,
}) => {
  await arcade.page.addScriptTag(script);
  const random = createRandom(3);
  for (const mode of MODES) {
    const run = runWithHandOvers(mode);
    const steps = random.int(1, run.steps - 1);
    const state = await stateAt(run, steps);
    for (const page of [arcade.page, tab]) {
      const there = await page.evaluate(
        async (json) => {
          const [run, steps, bytes] = JSON.parse(json);
          return JSON.stringify([await window.stateAt(run, steps), await window.finishFrom(run, steps, bytes)]);
        },
        JSON.stringify([run, steps, state.bytes]),
      );
      expect(JSON.parse(there), `${mode.name}, from step ${steps}`).toEqual([state, run.result]);
    }
  }
});
