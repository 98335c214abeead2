// The measuring half of `pnpm bench site`. Each row goes to the suite as a line of JSON.
import { TRACK_PLANS } from '../apps/arcade/src/games/rally/tracks/index.ts';
import { test } from './support/arcade.ts';
import { GAME_IDS } from './support/visits.ts';

const FRAME = 1000 / 60;
const RESTARTS = 9;

const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)].toFixed(1);
const report = (table, ...row) => console.log(`ROW ${JSON.stringify({ table, row })}`);

/** The script time of a press on the button with this text, and of the frame that answers it. */
function timePress(page, text) {
  return page.evaluate(async (name) => {
    const { realNow, frame } = window.harness;
    const button = [...document.querySelectorAll('button')].find(({ textContent }) => textContent === name);
    const start = realNow();
    button.click();
    await frame(16);
    return realNow() - start;
  }, text);
}

for (const { key, name } of TRACK_PLANS) {
  test(`frames on ${name}`, async ({ arcade }) => {
    await arcade.open(`#/rally?track=${key}&level=hard&demo=1&seed=1`);
    await arcade.play();
    const times = await arcade.page.evaluate(async (gap) => {
      const { realNow, frame } = window.harness;
      const taken = [];
      while (!document.querySelector('.standings, [data-screen=results]')) {
        const start = realNow();
        await frame(gap);
        taken.push(realNow() - start);
        // Lets the browser and the GPU process catch up, as they do between real frames.
        await new Promise((resolve) => setTimeout(resolve));
      }
      return taken;
    }, FRAME);
    report('frames', name, times.length, percentile(times, 0.5), percentile(times, 0.99), percentile(times, 1));
  });
}

for (const id of GAME_IDS) {
  test(`starts of ${id}`, async ({ arcade }) => {
    const { page } = arcade;
    await arcade.open(`#/${id}`);
    const play = await timePress(page, 'Play');
    const restarts = [];
    while (restarts.length < RESTARTS) {
      await arcade.advance(4000, 100);
      await page.keyboard.press('Escape');
      restarts.push(await timePress(page, 'Restart'));
    }
    report('starts', id, play.toFixed(1), percentile(restarts, 0.5), percentile(restarts, 1));
  });
}
