// Part of `pnpm bench site`: how long a game takes to start. Each row goes to the suite as a line of JSON.
import { test } from './support/arcade.ts';
import { report, timeSpans } from './support/timing.ts';
import { GAME_IDS } from './support/visits.ts';

const RESTARTS = 9;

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
