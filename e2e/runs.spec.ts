import { writeLink } from '../apps/arcade/src/runs/formats/link.ts';
import { runOf } from '../apps/arcade/src/testing/runs.ts';
import { expect, test } from './support/arcade.ts';
import { cardLabels, pairsPlayer } from './support/pairs.ts';
import { downloadFrom, GAME_IDS, go, refuseSharing, storedData, uploadTo } from './support/visits.ts';

test.use({ contextOptions: { permissions: ['clipboard-read', 'clipboard-write'] } });

test('a run is shared, confirmed by a friend, watched and taken on', async ({ arcade }) => {
  const { page } = arcade;
  // Slowly, so that even the luckiest game is still on when its replay is paused.
  const clearTable = () => pairsPlayer(arcade).finish(() => arcade.advance(300, 100));
  await arcade.open('#/settings');
  await page.getByLabel('Nickname').fill('<b>Kid</b>');
  await go(arcade, '#/pairs');
  await arcade.play();
  await clearTable();
  const score = await page.locator('#final-score').textContent();
  const board = await cardLabels(page);
  await expect(page.locator('#rank')).toContainText('Rank 1');
  await expect(page.locator('.toast')).toContainText(/badges? earned/i);
  await arcade.button('Share').click();
  await expect(page.locator('.toast')).toContainText('Copied');
  const [line, link] = (await page.evaluate(() => navigator.clipboard.readText())).split(' Beat this: ');
  expect(line).toBe(`Sundown Arcade · Saloon Pairs (Solo · Normal): ${score} points by <b>Kid</b>.`);
  expect(link.length).toBeLessThanOrEqual(1000);

  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  await arcade.open(`${link}).`);
  await expect(page.locator('#verdict')).toContainText('Score confirmed');
  await expect(page.locator('#player')).toHaveText('<b>Kid</b>');
  await expect(page.locator('#claim')).toHaveText(`${score} points`);
  const file = JSON.parse(await downloadFrom(page, arcade.button('Save file')));

  await arcade.button('Watch').click();
  await arcade.expectScreen('playing');
  const seek = page.getByRole('slider', { name: 'Seek' });
  await arcade.button('Speed ×1').click();
  await arcade.advance(1040, 40);
  await expect(seek).toHaveValue('2');
  await arcade.button('Pause replay').click();
  const moves = await page.locator('#moves').textContent();
  await arcade.advance(3000, 100);
  await expect(page.locator('#moves')).toHaveText(moves);
  await seek.fill('0');
  await arcade.advance(32);
  await expect(page.locator('#moves')).toHaveText('0');
  await arcade.button('Play replay').click();
  await arcade.untilScreen('results', { gap: 100 });
  await expect(page.locator('#final-score')).toHaveText(score);
  expect(await storedData(page)).toEqual({});
  await arcade.advance(500, 100);
  await arcade.button('Watch again').click();
  await expect(arcade.button('Speed ×2'), 'the speed that it still has').toBeVisible();
  await arcade.untilScreen('results', { gap: 100 });
  await arcade.advance(500, 100);

  await arcade.button('Back').click();
  await arcade.button('Beat this').click();
  await expect(page.getByText(`To beat: ${score} points`)).toBeVisible();
  await arcade.play();
  await clearTable();
  expect(await cardLabels(page)).toEqual(board);
  await expect(page.getByText(`Level with ${score} points`)).toBeVisible();
  await expect(page.locator('#rank'), 'a known seed sets no record').toHaveCount(0);

  await go(arcade, link.slice(link.indexOf('#'), -20));
  await expect(page.getByRole('alertdialog')).toContainText('incomplete');
  await go(arcade, '#/records');
  await uploadTo(
    page,
    arcade.button('Open file'),
    JSON.stringify({ ...file, result: { ...file.result, score: 99_999 } }),
  );
  await expect(page.locator('#verdict')).toContainText('Not confirmed. This run was edited');
  await page.keyboard.press('Escape');
  await arcade.expectScreen('records');
});

test('the share sheet is used where there is one, and a plain field where nothing else works @full', async ({
  arcade,
}) => {
  const { page } = arcade;
  await arcade.open('#/pairs?size=easy');
  await arcade.play();
  await pairsPlayer(arcade).finish();
  await page.evaluate(() => (navigator.share = async ({ text }) => void (window.shared = text)));
  await arcade.button('Share').click();
  await page.getByLabel('Nickname').fill('Kid');
  await page.keyboard.press('Enter');
  const shared = await page.evaluate(() => window.shared);
  expect(shared).toContain('by Kid.');
  expect(shared).toContain('#/run/');

  await refuseSharing(arcade);
  await arcade.button('Share').click();
  await expect(page.getByLabel('Score line')).toHaveValue(shared);
  await page.keyboard.press('Escape');
  await expect(page.getByLabel('Score line')).toHaveCount(0);
  await arcade.expectScreen('results');
});

for (const id of GAME_IDS) {
  test(`a replay of ${id} can be sought to any moment @full`, async ({ arcade }) => {
    const { page } = arcade;
    await arcade.open(writeLink(runOf(id), ''));
    await arcade.button('Watch').click();
    await arcade.expectScreen('playing');
    await arcade.untilScreen('results', { within: 400_000, gap: 400 });
    const headline = await page.locator('#headline').textContent();

    await arcade.button('Watch again').click();
    const seek = page.getByRole('slider', { name: 'Seek' });
    const end = Number(await seek.getAttribute('max'));
    for (const share of [0.7, 0.2, 0.5, 0, 0.9]) {
      await seek.fill(String(Math.floor(end * share)));
      await arcade.advance(320);
      await expect(seek).toHaveValue(String(Math.floor(end * share)));
    }
    await arcade.untilScreen('results', { within: 60_000, gap: 200 });
    await expect(page.locator('#headline')).toHaveText(headline);
  });
}
