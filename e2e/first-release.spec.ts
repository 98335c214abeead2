import { releasedSite } from '../build/released.ts';
import { expect } from './support/arcade.ts';
import {
  clearBrowserCache,
  forgiveLookingForServer,
  offlineCopy,
  retireRevivedWorkers,
  test,
} from './support/offline.ts';
import { cardLabels, pairsPlayer } from './support/pairs.ts';
import { go } from './support/visits.ts';

test.use({ contextOptions: { serviceWorkers: 'allow' } });

const matchedCards = async (page) => (await cardLabels(page)).filter((label) => label.endsWith('matched'));

async function coinsInLobby(arcade) {
  await go(arcade, '#/');
  await arcade.advance(3000, 100);
  return arcade.page.locator('#coins').textContent();
}

test('the first release’s offline copy becomes today’s, with nothing lost @full', async ({ arcade, host }) => {
  // The first run builds that release.
  test.setTimeout(400_000);
  const newGame = () => arcade.page.locator('a[href="#/bank-job"]');
  host.replaceWith(releasedSite());
  await arcade.open(`${host.url}#/pairs?size=easy`);
  await offlineCopy(arcade.page);
  await arcade.play();
  await pairsPlayer(arcade).finish();
  const score = await arcade.page.locator('#final-score').textContent();
  await arcade.button('Play again').click();
  await arcade.advance(1000, 100);
  for (const player = pairsPlayer(arcade); !(await player.move()););
  const matched = await matchedCards(arcade.page);
  await arcade.button('Mute').click();
  const coins = await coinsInLobby(arcade);
  expect([matched.length, Number(coins) > 0, await newGame().count()]).toEqual([2, true, 0]);

  // The next visit begins in the old copy, which fetches the new one and reloads into it.
  await arcade.reopen();
  host.replaceWith('dist');
  await retireRevivedWorkers(arcade);
  await arcade.open(host.url);
  await expect(newGame()).toBeVisible({ timeout: 120_000 });

  await clearBrowserCache(arcade);
  await arcade.reopen();
  host.stop();
  const { page } = arcade;
  await arcade.open(`${host.url}#/records`);
  await expect(arcade.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  const topTen = page.getByRole('table', { name: /Top ten/ });
  await expect(topTen).toContainText(score);
  await topTen.getByRole('link').click();
  await expect(page.locator('#verdict')).toContainText('Score confirmed');
  await arcade.button('Watch').click();
  await arcade.expectScreen('playing');
  await arcade.untilScreen('results', { gap: 480 });
  await expect(page.locator('#final-score')).toHaveText(score);
  expect(await coinsInLobby(arcade)).toBe(coins);

  await go(arcade, '#/pairs');
  await page.getByRole('button', { name: /^Continue/ }).click();
  await arcade.advance(1000, 100);
  expect(await matchedCards(page)).toEqual(matched);

  await go(arcade, '#/bank-job?demo=1&seed=7');
  await arcade.play();
  await arcade.untilScreen('results', { within: 600_000, gap: 480 });
  forgiveLookingForServer(arcade);
});
