// The measuring half of `pnpm bench site`. Each row goes to the suite as a line of JSON.
import { TRACK_PLANS } from '../apps/arcade/src/games/rally/tracks/index.ts';
import { test } from './support/arcade.ts';
import { percentile, report, timeSpans } from './support/timing.ts';
import { GAME_IDS } from './support/visits.ts';

const FRAME = 1000 / 60;
const RESTARTS = 9;
/** For each table, the frames between two rests. */
const PACES = { resting: 1, backToBack: 60 };

/** Marks a press on the button with this text, and the frame that answers it. */
function press(page, text) {
  return page.evaluate(async (name) => {
    const button = [...document.querySelectorAll('button')].find(({ textContent }) => textContent === name);
    console.timeStamp();
    button.click();
    await window.harness.frame(16);
    console.timeStamp();
  }, text);
}

/** Runs in the page, and marks every frame until the player has finished. */
async function race([gap, restEvery]) {
  for (let count = 1; !document.querySelector('.standings, [data-screen=results]'); count++) {
    console.timeStamp();
    await window.harness.frame(gap);
    console.timeStamp();
    // Lets the browser and the GPU process catch up, as they do between real frames.
    if (count % restEvery === 0) await new Promise((resolve) => setTimeout(resolve));
  }
}

for (const [table, restEvery] of Object.entries(PACES)) {
  for (const { key } of TRACK_PLANS) {
    test(`frames on ${key}, ${table}`, async ({ arcade }) => {
      await arcade.open(`#/rally?track=${key}&level=hard&demo=1&seed=1`);
      await arcade.play();
      const { clock, thread } = await timeSpans(arcade, () => arcade.page.evaluate(race, [FRAME, restEvery]));
      const figures = [thread, clock].flatMap((times) => [percentile(times, 0.5), percentile(times, 0.99)]);
      report(table, name, clock.length, ...figures);
    });
  }
}

for (const id of GAME_IDS) {
  test(`starts of ${id}`, async ({ arcade }) => {
    const { page } = arcade;
    await arcade.open(`#/${id}`);
    const { clock, thread } = await timeSpans(arcade, async () => {
      await press(page, 'Play');
      for (let restart = 0; restart < RESTARTS; restart++) {
        await arcade.advance(4000, 100);
        await page.keyboard.press('Escape');
        await press(page, 'Restart');
      }
    });
    const figures = [thread, clock].flatMap(([play, ...restarts]) => [play, Math.max(...restarts)]);
    report('starts', id, ...figures.map(Math.ceil));
  });
}
