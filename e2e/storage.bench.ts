// Storage's part of `pnpm bench site`.
import { veteranProfile } from '../apps/arcade/src/profile/testing/veteran.ts';
import { test } from './support/arcade.ts';
import { percentile, report, timeSpans } from './support/timing.ts';

const PROFILES = { New: [0, 0], '1,100 games': [1100, 0], '1,100 games and ten years of dailies': [1100, 3650] };

/** Runs in the page. Marks each press of Mute, with all that it sets off. */
async function pressMute(presses) {
  for (let press = 0; press < presses; press++) {
    console.timeStamp();
    document.querySelector('[aria-label=Mute]').click();
    await Promise.resolve();
    console.timeStamp();
    await new Promise((resolve) => setTimeout(resolve, 16));
  }
}

test('a change to the profile', async ({ arcade }) => {
  const { page } = arcade;
  const median = async () => percentile((await timeSpans(arcade, () => page.evaluate(pressMute, 21))).thread, 0.5);
  for (const [name, size] of Object.entries(PROFILES)) {
    await page.goto('lab.html');
    await page.evaluate(
      (text) => (localStorage.clear(), localStorage.setItem('sundown:profile', text)),
      veteranProfile(...size),
    );
    await arcade.open('./#/pairs');
    const inMenu = await median();
    await arcade.play();
    report('storage', name, await median(), inMenu);
  }
});
