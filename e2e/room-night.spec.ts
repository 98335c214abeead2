// A whole games night in real browsers, each behind a link of its own, played by what the pages show.
import { POINTS } from '../apps/arcade/src/night/standings.ts';
import { PHONE, tapOrClick } from './support/devices.ts';
import { expect, expectConfirmed, retire, test } from './support/match.ts';
import { rowsOf } from './support/night.ts';
import { cardAt, cardLabels } from './support/pairs.ts';
import { createRoom, joinRoom } from './support/room.ts';
import { profileOf } from './support/visits.ts';

const WITHIN_A_GAME = { timeout: 300_000 };
const SHORTEST_FIRST = ['Canyon Rally', 'Quick Draw', 'Hot Dynamite', 'Saloon Pairs'];

const isPlaying = ({ page }, game = '') => page.locator(`body[data-screen=playing] .match-page${game}`).count();

/** Drives off at GO, and gives up after so many seconds. */
async function race(friend, seconds) {
  await friend.page.keyboard.down('ArrowUp');
  await expect(friend.page.locator('#race-time')).toHaveText(new RegExp(`^0:(0[${seconds}-9]|[1-5])`));
  await friend.page.keyboard.up('ArrowUp');
  await retire(friend);
}

/** Remembers every face that this page has shown. */
async function turnCards(friend) {
  const { page } = friend;
  const known = new Map();
  for (; await isPlaying(friend); await page.waitForTimeout(100)) {
    const cards = (await cardLabels(page)).map((label, place) => [place, ...label.split(', ').slice(1)]);
    for (const [place, face] of cards) if (face !== 'face down') known.set(place, face);
    const down = cards.flatMap(([place, face]) => (face === 'face down' ? place : []));
    const up = cards.flatMap(([place, face, matched]) => (face === 'face down' || matched ? [] : place));
    if (down.length === 0 || up.length > 1 || !(await page.locator('#turn', { hasText: 'Your turn' }).count()))
      continue;
    const twinOf = (place) =>
      down.find((other) => other !== place && known.has(other) && known.get(other) === known.get(place));
    const sure = up.length > 0 ? twinOf(up[0]) : down.find((place) => twinOf(place) !== undefined);
    const card = cardAt(page, sure ?? down.find((place) => !known.has(place)) ?? down[0]);
    await tapOrClick(friend, card);
    await expect(card).not.toHaveAccessibleName(/face down$/);
  }
}

/** Works the one button of a duel or a party game, with no skill. */
async function pressAway(friend, pace) {
  const { page, contextOptions } = friend;
  for (; await isPlaying(friend); await page.waitForTimeout(pace)) {
    await (contextOptions.hasTouch ? page.touchscreen.tap(180, 300) : page.keyboard.press('Space', { delay: pace }));
  }
}

/** From the briefing to the standings. */
async function playGame(friend, index) {
  const body = friend.page.locator('body');
  await friend.expectScreen('briefing');
  await tapOrClick(friend, friend.button('Ready'));
  await expect(body).toHaveAttribute('data-screen', 'playing', WITHIN_A_GAME);
  if (await isPlaying(friend, '.rally')) await race(friend, 3 + 2 * index);
  else if (await isPlaying(friend, '.pairs')) await turnCards(friend);
  // In a duel the first holds her fire, and wins by the other's fouls.
  else if (index > 0 || !(await isPlaying(friend, '.quick-draw'))) await pressAway(friend, 150 + 100 * index);
  await expect(body).not.toHaveAttribute('data-screen', 'playing', WITHIN_A_GAME);
}

/** Both vote for the shortest game on the ballot. Gives its title. */
async function vote(players) {
  const titles = players[0].page.locator('.ballot .game-title');
  await titles.first().waitFor();
  const ballot = await titles.allTextContents();
  const title = SHORTEST_FIRST.find((other) => ballot.includes(other)) ?? ballot[0];
  await Promise.all(players.map((friend) => tapOrClick(friend, friend.page.getByRole('button', { name: title }))));
  return title;
}

const totalOf = (rows) => rows.reduce((sum, [, , points]) => sum + Number(points), 0);

/** Waits until every page has counted more points than `before`, and gives the table that they all show. */
async function sameStandings(everyone, before) {
  for (const friend of everyone)
    await expect.poll(async () => totalOf(await rowsOf(friend)), { intervals: [100] }).toBeGreaterThan(before);
  const tables = await Promise.all(everyone.map(rowsOf));
  expect(tables).toEqual(everyone.map(() => tables[0]));
  return tables[0];
}

test('a laptop, a phone and a television play a night to its champion @full', async ({ newFriend }, info) => {
  test.setTimeout(900_000);
  const [ann, bo, tv] = await Promise.all([
    newFriend({ ping: 40 }),
    newFriend({ ping: 150, jitter: 20, ...PHONE }),
    newFriend({ ping: 80 }),
  ]);
  const players = [ann, bo];
  const everyone = [...players, tv];
  const code = await createRoom(ann, 'Ann');
  await tv.open(`#/room/${code}`);
  await tv.button('Watch').click();
  await joinRoom(bo, code, 'Bo');
  await expect(ann.page.locator('#roster bdi')).toHaveText(['Ann', 'Bo', 'A screen']);
  await ann.page.getByRole('radio', { name: 'Games night' }).click();
  await expect(bo.page.locator('.night-poster')).toBeVisible();
  await ann.button('Start').click();

  const [, length] = /of (\d+)/.exec(await ann.page.locator('.game-number').textContent()).map(Number);
  let standings = [];
  for (let number = 1; number <= length; number++) {
    const title = await vote(players);
    await test.step(`game ${number} of ${length}, ${title}`, async () => {
      await expect(tv.page.locator('h1#title')).toHaveText(title);
      await Promise.all(players.map(playGame));
      await Promise.all(everyone.map(({ page }) => page.locator('.night-table').waitFor(WITHIN_A_GAME)));
      const before = totalOf(standings);
      standings = await sameStandings(everyone, before);
      // A first and a second place, or two firsts. The last game counts double.
      const gained = (totalOf(standings) - before) / (number === length ? 2 : 1);
      expect([POINTS[0] + POINTS[1], 2 * POINTS[0]]).toContain(gained);
    });
    if (number < length) await Promise.all(players.map((friend) => tapOrClick(friend, friend.button('Ready'))));
  }

  for (const friend of everyone) {
    await friend.expectScreen('champion');
    await expect(friend.page.locator('h1#title')).toContainText(standings[0][1]);
  }
  expect((await profileOf(tv)).history ?? []).toEqual([]);
  await tv.context.close();
  for (const [seat, friend] of players.entries()) {
    const { history } = await profileOf(friend);
    expect(history).toHaveLength(length);
    for (const { id } of history) await expectConfirmed(friend, id, { seat }, info);
  }
});
