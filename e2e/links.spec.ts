import { writeLink } from '../apps/arcade/src/runs/formats/link.ts';
import { runOf } from '../apps/arcade/src/testing/runs.ts';
import { expect, test } from './support/arcade.ts';

const linkBy = (player, seed) => writeLink(runOf('pairs', {}, seed, player), 'https://example.org/');

test('a pasted mail with several links offers each, and names the broken one', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/records');
  const field = page.getByLabel('Link to a run');
  await field.fill(
    `Beat these: ${linkBy('Ann', 1)} and ${linkBy('Calamity Jane Canary', 2).replaceAll('_', '\\_')}, ${linkBy('Cy', 3).slice(0, -30)}…`,
  );
  await field.press('Enter');
  const choices = page.getByRole('group', { name: 'Runs to choose from' }).getByRole('button');
  await expect(choices).toHaveText([
    '1. Saloon Pairs, by Ann',
    '2. Saloon Pairs, by Calamity Jane Canary',
    '3. A damaged link',
  ]);
  await choices.last().click();
  await expect(page.getByText('it was cut short')).toBeVisible();
  await choices.nth(1).click();
  await expect(page.locator('#player')).toHaveText('Calamity Jane Canary');
  await expect(page.locator('#verdict')).toContainText('Score confirmed');
});

test('a link opens in a browser without Intl.Segmenter @full', async ({ arcade }) => {
  const { page } = arcade;
  await page.addInitScript(() => delete Intl.Segmenter);
  await arcade.open(new URL(linkBy('Zoë 🤠', 1)).hash);
  await expect(page.locator('#player')).toHaveText('Zoë 🤠');
  await expect(page.locator('#verdict')).toContainText('Score confirmed');
});
