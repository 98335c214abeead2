import { writeLink } from '../apps/arcade/src/runs/formats/link.ts';
import { runOf } from '../apps/arcade/src/testing/runs.ts';
import { expect, test } from './support/arcade.ts';

const TWO_HOURS = 900_000;

test('an old run that is longer than any of today is checked on request, with progress, and can be left meanwhile', async ({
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

test('a far seek takes several frames, forwards and back, and lands on its second', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open(writeLink(runOf('rally'), ''));
  await arcade.button('Watch').click();
  await arcade.button('Pause replay').click();
  const seek = page.getByRole('slider', { name: 'Seek' });
  const clock = page.locator('.replay-bar b');
  for (const [seconds, shown] of [
    ['100', '1:40'],
    ['70', '1:10'],
  ]) {
    await seek.fill(seconds);
    await expect(seek).toHaveValue(seconds);
    await expect(clock).toContainText('0:16 /');
    await arcade.advance(160);
    await expect(clock).toContainText(`${shown} /`);
  }
});
