import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { fromSource } from '../../../build/source.ts';
import { GAMES, writeLink } from './headless.ts';
import { runOf } from './testing/runs.ts';

const [{ output }] = await build({
  ...fromSource,
  configFile: false,
  logLevel: 'error',
  build: {
    write: false,
    minify: false,
    lib: { entry: fileURLToPath(new URL('headless.ts', import.meta.url)), formats: ['iife'], name: 'headless' },
  },
});
const [{ code, moduleIds }] = output;

test('the bundle holds the rules, and no renderer, page, sound or profile', () => {
  const matching = (pattern) => moduleIds.filter((id) => pattern.test(id.replaceAll('\\', '/')));
  expect(matching(/node_modules\/bitecs\//)).not.toEqual([]);
  expect(matching(/node_modules\/(three|preact|@preact|howler)\/|\.(tsx|css)$/)).toEqual([]);
  expect(matching(/arcade\/src\/(profile|shell|stage|audio|input|ui|games\/[^/]+\/(view|hud))\//)).toEqual([]);
});

test.each(GAMES.map(({ id }) => id))('it confirms a run of %s where there is no DOM', async (id) => {
  const globals = { TextEncoder, TextDecoder, atob, btoa, setTimeout, structuredClone };
  const { judge, readLink } = runInNewContext(`${code}; headless`, globals);
  expect((await judge(readLink(writeLink(runOf(id), '')))).status).toBe('confirmed');
});
