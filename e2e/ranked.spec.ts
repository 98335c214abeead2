// Ranked games, refereed by the real server in real time.
import { PHONE } from './support/devices.ts';
import { cardAt, cardLabels, pairsPlayer } from './support/pairs.ts';
import { bandit } from './support/quick-draw.ts';
import { expect, test } from './support/room.ts';
import { profileOf } from './support/visits.ts';

const EASY = '#/ranked/pairs/solo/easy';

async function join(friend, name) {
  await friend.button('Play').click();
  await friend.page.getByLabel('Nickname').fill(name);
  await friend.page.locator('dialog .primary').click();
  await friend.expectScreen('playing');
}

/** A card's face comes from the server, so each press waits for it. */
function playerOf(friend) {
  const { page } = friend;
  async function press(place) {
    await expect(async () => {
      if ((await cardLabels(page))[place].endsWith('face down')) await cardAt(page, place).click({ force: true });
      await expect(cardAt(page, place)).not.toHaveAccessibleName(/face down$/, { timeout: 1000 });
    }).toPass();
  }
  const advance = (time) => page.waitForTimeout(time > 500 ? time : 0);
  return pairsPlayer({ page, advance, untilScreen: (screen) => friend.expectScreen(screen) }, press);
}

const historyOf = async (friend) => (await profileOf(friend)).history ?? [];

test('a ranked game of Pairs is entered on its board, and booked here once', async ({ newFriend, request }) => {
  const ann = await newFriend();
  const { page } = ann;
  await ann.open('#/pairs?size=easy');
  await page.getByRole('link', { name: 'Ranked game' }).click();
  await expect(page.getByText('there is no pause')).toBeVisible();
  await join(ann, 'Ranked Ann');
  await playerOf(ann).finish();

  await expect(page.locator('#board-rank')).toContainText(/\d(st|nd|rd|th)/);
  const { entries } = await (await request.get('api/boards/pairs/solo/easy')).json();
  const { score } = entries.find(({ name }) => name === 'Ranked Ann');
  await expect(page.locator('#final-score')).toHaveText(score.toLocaleString('en'));
  await expect(page.getByRole('link', { name: 'Replay' })).toBeVisible();
  await ann.button('Play again').click();
  await ann.expectScreen('briefing');
  expect(await historyOf(ann)).toMatchObject([{ board: 'pairs/solo/easy', score }]);
});

test('a reload, a drop and Back lead to the same game, and giving up books nothing @full', async ({ newFriend }) => {
  const bo = await newFriend({ ping: 100, ...PHONE });
  const { page } = bo;
  await bo.open('#/');
  await bo.open(EASY);
  await join(bo, 'Ranked Bo');
  const player = playerOf(bo);
  while (!(await player.move()));
  const matched = page.getByRole('button', { name: /matched$/ });

  await page.reload();
  await expect(matched).toHaveCount(2);
  await page.goBack();
  await expect(page.getByText('Your ranked game runs on', { exact: true })).toBeVisible();
  await page.goForward();
  await expect(matched).toHaveCount(2);

  bo.link.cut();
  await expect(page.getByText('The game runs on.')).toBeVisible();
  bo.link.mend();
  await expect(page.getByText('The game runs on.')).toBeHidden();

  await bo.button('Menu').click();
  await bo.button('Restart').click();
  await bo.expectScreen('briefing');
  await bo.expectScreen('playing');
  await expect(matched).toHaveCount(0);
  await bo.button('Menu').click();
  await bo.button('Give up').click();
  await expect(page.getByText('You gave that game up')).toBeVisible();
  await expect(page.locator('.leaders')).not.toContainText('Ranked Bo');
  expect(await historyOf(bo)).toEqual([]);
});

test('shots in ranked Classic, by key and by finger, lead to a rank on its board @full', async ({ newFriend }) => {
  const di = await newFriend({ ping: 60, ...PHONE });
  const { page } = di;
  await di.open('#/ranked/quick-draw/classic');
  await join(di, 'Ranked Di');
  const byKey = (lane) => page.keyboard.press(`Digit${lane}`);
  const byFinger = async (_lane, { x, y, width, height }) => page.touchscreen.tap(x + width / 2, y + height / 2);
  for (const shoot of [byKey, byFinger]) {
    const before = await page.locator('#score').textContent();
    const drawn = await page.waitForFunction((query) => document.querySelector(query), bandit('drawn'), {
      polling: 10,
    });
    const [label, box] = await drawn.evaluate((lane) => [lane.ariaLabel, lane.getBoundingClientRect().toJSON()]);
    // A quicker shot would not count as a reaction.
    await page.waitForTimeout(150);
    await shoot(/\d/.exec(label)[0], box);
    await expect(page.locator('#score')).not.toHaveText(before);
  }

  await expect(page.locator('#board-rank')).toContainText(/\d(st|nd|rd|th) of/, { timeout: 60_000 });
  const [{ score }] = await historyOf(di);
  expect(score).toBeGreaterThan(0);
  await page.getByRole('link', { name: 'See the board' }).tap();
  await expect(page.locator('.board-entry[aria-current=true] b')).toHaveText(score.toLocaleString('en'));
});

test('Classic that ends while the page is away is booked on its return @full', async ({ newFriend }) => {
  const cy = await newFriend();
  const { page } = cy;
  await cy.open('#/ranked/quick-draw/classic');
  await join(cy, 'Ranked Cy');
  await page
    .getByRole('button', { name: /^Bandit \d, drawn/ })
    .first()
    .waitFor();
  await cy.open('#/records');
  await page.waitForTimeout(30_000);
  await page.goBack();
  await expect(page.getByText('Your game ended while you were away.')).toBeVisible();
  await page.reload();
  await expect(cy.button('Play')).toBeEnabled();
  expect(await historyOf(cy)).toMatchObject([{ game: 'quick-draw' }]);
});

test('with no server it is not offered, and its own page explains @full', async ({ newFriend }) => {
  const { page } = await newFriend();
  await page.route('**/server.json', (route) => route.fulfill({ json: { server: null } }));
  await page.goto(EASY);
  await expect(page.getByRole('alert').filter({ hasText: 'server' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeDisabled();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeEnabled();
  await expect(page.getByRole('link', { name: 'Ranked game' })).toHaveCount(0);
});
