// Runs the core's recipes as a stranger would: from the packed core's own page, outside the checkout.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { checkout, createProject, run, scratch } from '../packages/core/scripts/scratch.ts';
import { chromiumOptions } from './support/browsers.ts';
import { fakeFrames } from './support/in-page.ts';

/** A block of code whose first line names its file. */
const FILE = /```(?:js|html)\n(?:\/\/|<!--) (\S+)[^\n]*\n(.*?)```/gs;
const tarball = join(scratch, 'core.tgz');

test.use({ launchOptions: chromiumOptions() });
test.beforeAll(() => run(join(checkout, 'packages/core'), 'pnpm', 'pack', '--out', tarball));

function writeRecipes(project) {
  const page = readFileSync(join(project, 'node_modules/@sundown/core/docs/recipes.md'), 'utf8').replaceAll('\r', '');
  for (const [, file, code] of page.matchAll(FILE)) writeFileSync(join(project, file), code);
}

/** The middle of each gold shot on the canvas, from the left, as the screen shows it. */
async function shotsOn(page) {
  const picture = await page.screenshot({ clip: await page.locator('canvas').boundingBox() });
  return page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(320, 120).getContext('2d');
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      const { data } = context.getImageData(0, 60, 320, 1);
      const row = Array.from({ length: 320 }, (_, x) => (data[4 * x] > 200 && data[4 * x + 2] < 60 ? '#' : ' ')).join(
        '',
      );
      return [...row.matchAll(/#+/g)].map(({ 0: gold, index }) => index + gold.length / 2);
    },
    [...picture],
  );
}

async function playRecipe(page, folder, file) {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack));
  await page.addInitScript(fakeFrames);
  await page.route('**/*', (route) => route.fulfill({ path: join(folder, new URL(route.request().url()).pathname) }));
  await page.goto(file);
  await page.locator('canvas').waitFor({ state: 'attached' });
  const advance = (duration, gap) => page.evaluate((times) => window.harness.advance(...times), [duration, gap]);
  // Phaser asks for its first frame only when its own textures have loaded.
  await page.waitForFunction(() => window.harness.isAwaited(), undefined, { polling: 20 });
  await advance(160, 16);

  // The second press comes during the reload. The long frames are those that an engine's delta would cut short.
  for (const gap of [200, 300, 300]) {
    await page.keyboard.press('Space');
    await advance(gap, gap);
  }
  // From 20, at 0.2 a millisecond, for 300 and 800 ms. A step is 1.6 of those.
  const near = (x) => expect.closeTo(x, -0.7);
  expect(await shotsOn(page)).toEqual([near(80), near(180)]);
  await advance(800, 50);
  expect(await shotsOn(page)).toEqual([near(240)]);
  expect(errors).toEqual([]);
}

test('the recipe for a plain page runs from its import map', async ({ page }) => {
  const project = createProject('plain');
  run(project, 'npm', 'install', '--no-audit', tarball, 'bitecs@0.4.0');
  writeRecipes(project);
  await playRecipe(page, project, 'plain.html');
});

test.describe('with a library @full', () => {
  let project;
  test.beforeAll(() => {
    project = createProject('libraries');
    cpSync(join(checkout, 'e2e/recipe-peers'), project, { recursive: true });
    run(project, 'pnpm', 'install', '--frozen-lockfile');
    run(project, 'pnpm', 'add', tarball);
    writeRecipes(project);
  });

  for (const library of ['phaser', 'pixi', 'three']) {
    test(`the recipe for ${library} runs`, async ({ page }) => {
      const script = `<script type="module" src="with-${library}.js"></script>`;
      writeFileSync(join(project, 'index.html'), `<!doctype html><body>${script}</body>`);
      await build({ root: project, configFile: false, logLevel: 'error', build: { minify: false } });
      await playRecipe(page, join(project, 'dist'), 'index.html');
    });
  }
});
