import { TRACK_PLANS } from '../apps/arcade/src/games/rally/tracks/index.ts';
import { expect, test } from './support/arcade.ts';
import { FRAME } from './support/rally.ts';
import { isInQuickRun, PARTY_GAMES } from './support/visits.ts';

const MODES = {
  'quick-draw?mode=classic': '',
  'quick-draw?mode=bounty': ' @full',
  'quick-draw?mode=duel': ' @full',
  'quick-draw?mode=tricks&computers=5': ' @full',
  'rally?mode=race': '',
  'rally?mode=cup': ' @full',
  'rally?mode=trial': ' @full',
  'rally?mode=versus': ' @full',
  'pairs?size=expert': '',
  'pairs?mode=versus&seat3=gambler': ' @full',
  'pairs?mode=versus&size=expert&seat3=gambler&seat4=gambler&seat5=gambler&seat6=gambler': ' @full',
  ...Object.fromEntries(PARTY_GAMES.map(({ id }) => [`${id}?computers=5`, isInQuickRun(id) ? '' : ' @full'])),
};

for (const [level, calls, triangles] of [
  ['a GPU', 60, 200_000],
  ['a software renderer', 30, 60_000],
]) {
  test.describe(`on ${level}`, () => {
    test.use({ software: calls === 30 });
    for (const [route, tag] of Object.entries(MODES)) {
      test(`${route} keeps its budget and compiles no shader in play${calls === 30 ? ' @full' : tag}`, async ({
        arcade,
      }) => {
        test.setTimeout(600_000);
        const { page } = arcade;
        if (calls === 60) {
          await arcade.open('#/settings');
          await page.getByRole('radio', { name: 'High' }).check();
        }
        await arcade.open(`#/${route}&demo=1&seed=3`);
        await arcade.play();
        await arcade.advance(100);
        const { programs } = await arcade.cost();
        const viewports = route === 'rally?mode=versus' ? 2 : 1;
        while ((await page.locator('body').getAttribute('data-screen')) === 'playing') {
          await arcade.advance(2000, 250);
          const cost = await arcade.cost();
          expect(cost.calls).toBeGreaterThan(0);
          expect(cost.calls).toBeLessThanOrEqual(calls * viewports);
          expect(cost.triangles).toBeLessThanOrEqual(triangles * viewports);
          expect(cost.programs).toBe(programs);
        }
        await arcade.expectScreen('results');
      });
    }
  });
}

/** The most that any frame draws, from now to the results. */
const worstFrame = ({ page }) =>
  page.evaluate(async (gap) => {
    const { harness } = window;
    const worst = { calls: 0, triangles: 0 };
    while (document.body.dataset.screen !== 'results') {
      Object.assign(harness, { calls: 0, triangles: 0 });
      await harness.frame(gap);
      for (const measure in worst) worst[measure] = Math.max(worst[measure], harness[measure]);
    }
    return worst;
  }, FRAME);

for (const { key: track } of TRACK_PLANS) {
  test(`four viewports of ${track} draw within budget together, in every frame @full`, async ({ arcade }) => {
    await arcade.open(`#/rally?track=${track}&players=4&level=hard&seed=4&demo=1`);
    await arcade.play();
    const { programs } = await arcade.cost();
    const most = await worstFrame(arcade);
    console.log(track, most);
    expect(most.calls).toBeGreaterThan(60);
    expect(most.calls).toBeLessThanOrEqual(120);
    expect(most.triangles).toBeLessThanOrEqual(350_000);
    expect((await arcade.cost()).programs).toBe(programs);
  });

  test(`${track} draws within budget in every frame, and compiles nothing after the count-in @full`, async ({
    arcade,
  }) => {
    await arcade.open(`#/rally?track=${track}&level=hard&seed=4&demo=1`);
    await arcade.play();
    const { programs } = await arcade.cost();
    const most = await worstFrame(arcade);
    expect(most.calls).toBeGreaterThan(0);
    expect(most.calls).toBeLessThanOrEqual(60);
    expect(most.triangles).toBeLessThanOrEqual(200_000);
    expect((await arcade.cost()).programs).toBe(programs);
  });
}
