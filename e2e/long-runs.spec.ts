import { writeLink } from '../apps/arcade/src/runs/formats/link.ts';
import { runOf } from '../apps/arcade/src/testing/runs.ts';
import { expect, test } from './support/arcade.ts';

const TWO_HOURS = 900_000;

test('an old run that is longer than any of today is checked on request, with progress, and can be left meanwhile @full', async ({
  arcade,
}) => {
  const { page } = arcade;
  await page.goto(writeLink({ ...runOf('rally'), rulesVersion: 1, actions: [], steps: TWO_HOURS }, ''));
  await expect(page.locator('#verdict')).toContainText('checked only if you ask');
  await arcade.button('Check it').click();
  const progress = page.getByRole('progressbar', { name: 'Replaying the run' });
  await expect(progress).toHaveAttribute('value', /^0\.\d/);
  await arcade.button('Lobby').click();
  await arcade.expectScreen('lobby');
});

test('a replay seeks both ways in one frame, once it has looked ahead', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open(writeLink(runOf('rally'), ''));
  await arcade.button('Watch').click();
  await arcade.button('Pause replay').click();
  const seek = page.getByRole('slider', { name: 'Seek' });
  const clock = page.locator('.replay-bar b');
  await seek.fill('100');
  await expect(seek).toHaveValue('100');
  await arcade.advance(160);
  await expect(clock).toContainText('1:40 /');
  // The race clock starts after a count-in of 3 s.
  for (const [seconds, raceTime, lap] of [
    ['13', '0:10.000', '1'],
    ['93', '1:30.000', '3'],
    ['53', '0:50.000', '2'],
  ]) {
    await seek.fill(seconds);
    await arcade.advance(16);
    await expect(page.locator('#race-time')).toHaveText(raceTime);
    await expect(page.locator('#lap')).toContainText(lap);
  }
});
