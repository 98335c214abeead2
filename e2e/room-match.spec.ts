import { ActionType } from '../apps/arcade/src/games/rally/rules/world/controls.ts';
import { startCommand } from '../apps/server/src/testing/programs.ts';
import { PHONE } from './support/devices.ts';
import { expect, expectConfirmed, getReady, retire, steering, tapping, test } from './support/match.ts';
import { createRoom, joinRoom } from './support/room.ts';
import { go, profileOf, setHidden } from './support/visits.ts';

/** A bot hosts, so Ann has the second seat. */
const ANN = 1;

async function brief({ newBot, newFriend }, game, { options, hands, ...device } = {}) {
  const bo = await newBot('Bo', { hands });
  const ann = await newFriend({ ping: 150, ...device });
  bo.choose(game, options);
  await joinRoom(ann, bo.code, 'Ann');
  await ann.expectScreen('room');
  return { ann, bo, start: () => bo.send({ kind: 'start' }) };
}

async function begin(...setup) {
  const { ann, bo, start } = await brief(...setup);
  start();
  await getReady(ann);
  return { ann, bo };
}

const afterGo = (bo) => expect.poll(() => bo.feed.simulation.race.state.time, { intervals: [100] }).toBeGreaterThan(0);
const ownStatus = ({ page }) => page.locator('.own-status');

/** The race's one-off sounds since the index `since`. Catching up must not play them. */
const oldSounds = async (friend, since = 0) =>
  (await friend.sounds()).slice(since).filter(({ name }) => ['countdown', 'go', 'lap', 'finish'].includes(name));

/** Both give the race up, and agree not to watch the computers finish. */
async function cutShort(ann, bo) {
  bo.press(ActionType.retire);
  await retire(ann);
  await ann.button('Skip the wait').click();
  bo.press(ActionType.skip);
}

test('N5, N13: a race runs on through a menu, a stalled link and a hidden tab, and leaves a replay that the command confirms', async ({
  newBot,
  newFriend,
}, info) => {
  const { ann, bo } = await begin({ newBot, newFriend }, 'rally', { hands: steering() });
  const { page } = ann;
  const heldByAnn = expect.poll(() => bo.feed.simulation.state.hands[ANN].held.left, { intervals: [50] });
  const annIs = expect.poll(() => bo.feed.statuses[ANN]?.absence ?? 'here', { intervals: [50] });
  await afterGo(bo);

  await test.step('a key is released while the link is stalled', async () => {
    await page.keyboard.down('ArrowLeft');
    await heldByAnn.toBeGreaterThan(0);
    ann.link.stall(2000);
    await page.keyboard.up('ArrowLeft');
    await expect(ownStatus(ann)).toHaveText('Waiting for the connection…');
    await expect(ownStatus(ann)).toBeEmpty();
    await annIs.toBe('here');
    await heldByAnn.toBe(0);
  });

  await test.step('a tab is hidden with a key down', async () => {
    await page.keyboard.down('ArrowLeft');
    await heldByAnn.toBeGreaterThan(0);
    await setHidden(ann.page, true);
    await annIs.toBe('away');
    await setHidden(ann.page, false);
    await annIs.toBe('here');
    await heldByAnn.toBe(0);
    await page.keyboard.up('ArrowLeft');
  });

  await test.step('the menu pauses nothing', async () => {
    await page.keyboard.press('Escape');
    await expect(ann.button('Resume')).toBeFocused();
    await expect(page.locator('#race-time')).not.toHaveText(await page.locator('#race-time').textContent());
    await ann.expectScreen('playing');
    await page.keyboard.press('Enter');
  });

  bo.press(ActionType.retire);
  await retire(ann);
  await ann.expectScreen('results');
  await expect(page.getByRole('row')).toContainText(['Name', 'Bo', 'Ann']);
  const { history, boards } = await profileOf(ann);
  expect([history.map(({ id }) => id), boards]).toEqual([[bo.match.id], {}]);

  await expect(page.getByRole('link', { name: 'Replay' })).toHaveAttribute('href', `#/replay/${bo.match.id}`);
  await expectConfirmed(ann, bo.match.id, { player: 'Ann', seat: ANN }, info);

  bo.send({ kind: 'emote', emote: 'wellPlayed' });
  await expect(page.locator('.match-side')).toContainText('Bo Well played!');
  await ann.button('Rematch').click();
  await expect(page.locator('.rematch-status')).toContainText(/Ann wants a rematch\. Starts in \d+/);
  bo.send({ kind: 'rematch' });
  await expect(page.locator('body')).toHaveAttribute('data-screen', /briefing|playing/);
});

test('N12: an end that is only guessed earns nothing, and a game that ends unseen counts once @full', async ({
  newBot,
  newFriend,
}) => {
  const { ann, bo } = await begin({ newBot, newFriend }, 'rally');
  await afterGo(bo);
  bo.press(ActionType.retire);
  const retireButton = ann.page.getByRole('dialog').getByRole('button', { name: 'Retire' });
  await ann.page.keyboard.press('Escape');
  await retireButton.waitFor();
  // The page guesses that this ends the race. But the press is held up, and counts only when she has her seat back.
  ann.link.stall(6000);
  await retireButton.dispatchEvent('click');
  await expect.poll(() => bo.feed.statuses[ANN].absence, { intervals: [50] }).toBe('away');
  await ann.page.waitForTimeout(2000);
  await ann.expectScreen('playing');
  await expect(ann.page.locator('.on-podium')).toHaveCount(0);
  expect((await profileOf(ann)).history ?? []).toEqual([]);

  await expect.poll(() => bo.feed.statuses[ANN].absence, { intervals: [50] }).toBeUndefined();
  await setHidden(ann.page, true);
  await expect.poll(async () => (await profileOf(ann)).history?.length).toBe(1);
  const { tallies } = await profileOf(ann);
  await ann.page.reload();
  await ann.expectScreen('room');
  expect(await profileOf(ann)).toMatchObject({ history: [{ id: bo.match.id }], tallies });
  expect(await ann.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('progress:')))).toEqual(
    [],
  );
});

test('whoever is cut off while the game is fetched stays in the room, and has it on their return @full', async ({
  newBot,
  newFriend,
}) => {
  const { ann, bo, start } = await brief({ newBot, newFriend }, 'bank-job');
  ann.link.onData = (_way, data) => /GET \S+\.js /.test(data) && ann.link.cut();
  start();
  await expect(ownStatus(ann)).toContainText('Reconnecting');
  await ann.page.waitForTimeout(2000);
  await ann.expectScreen('briefing');
  ann.link.onData = undefined;
  ann.link.mend();
  await expect(ann.page.locator('body')).toHaveAttribute('data-screen', 'playing', { timeout: 60_000 });
  await expect.poll(() => bo.feed.statuses[ANN].absence).toBeUndefined();
});

test('whoever is cut off at the end is given the game on their return @full', async ({ newBot, newFriend }) => {
  const { ann, bo } = await begin({ newBot, newFriend }, 'rally');
  await afterGo(bo);
  ann.link.cut();
  await expect(ownStatus(ann)).toContainText('Reconnecting');
  bo.press(ActionType.retire);
  await expect.poll(() => (bo.press(ActionType.skip), bo.finished.value.size)).toBe(1);
  ann.link.mend();
  await ann.expectScreen('results');
  await expect(ann.page.locator('#payout')).toBeVisible();
  expect((await profileOf(ann)).history).toHaveLength(1);
});

test('N4: after a drop of 10 s and a reload, a cup’s third race has its track, kart and points, with no old sounds @full', async ({
  newBot,
  newFriend,
}) => {
  const { ann, bo, start } = await brief({ newBot, newFriend }, 'rally', {
    options: { mode: 'cup' },
    hands: steering(),
  });
  const { page } = ann;
  bo.send({ kind: 'addComputer' });
  start();
  await getReady(ann);
  async function goOn() {
    await page.getByRole('button', { name: /^Next:/ }).click();
    await expect(ann.button('Waiting for the others')).toBeVisible();
    bo.press(ActionType.goOn);
    await expect(page.locator('.track-title')).toBeVisible();
    await page.keyboard.press('ArrowUp');
    await afterGo(bo);
  }
  await afterGo(bo);
  for (let race = 0; race < 2; race++) {
    await cutShort(ann, bo);
    await goOn();
  }
  const map = await page.locator('.minimap svg').getAttribute('aria-label');
  ann.link.cut();
  await expect.poll(() => bo.feed.statuses[ANN].absence).toBe('away');
  await page.waitForTimeout(10_000);
  const missed = bo.feed.simulation.race.state.time;
  const heardBefore = (await ann.sounds()).length;
  ann.link.mend();
  await expect(ownStatus(ann)).not.toContainText(/Reconnecting|Waiting/);
  expect(1000 * Number((await page.locator('#race-time').textContent()).split(':')[1])).toBeGreaterThan(missed);
  expect(await oldSounds(ann, heardBefore)).toEqual([]);

  await page.reload();
  await ann.expectScreen('playing');
  await expect(page.locator('.minimap svg')).toHaveAttribute('aria-label', map, { timeout: 2000 });
  expect(await oldSounds(ann)).toEqual([]);
  await page.keyboard.press('ArrowUp');
  await expect.poll(() => bo.feed.statuses[ANN].absence).toBeUndefined();
  await expect(page.locator('.camera-switch')).toHaveCount(0);

  await cutShort(ann, bo);
  await expect(page.locator('.standings')).toContainText('After race 3 of 4');
  await goOn();
  await cutShort(ann, bo);
  await page.locator('.ceremony').getByRole('button').click();
  await ann.expectScreen('results');
  expect((await profileOf(ann)).history).toMatchObject([{ mode: 'cup' }]);
});

test('N6, N7: the host leaves in the count-in as a watcher comes, and Back keeps a seat @full', async ({
  newBot,
  newFriend,
}) => {
  const { ann, bo, start } = await brief({ newBot, newFriend }, 'rally');
  const [cy, tv] = [await newBot('Cy', { code: bo.code, hands: steering() }), await newFriend()];
  await tv.open(`#/room/${bo.code}`);
  start();
  await getReady(ann);
  bo.leave();
  await tv.button('Watch').click();
  await expect(ann.page.locator('.match-side')).toContainText('Bo has left');
  await expect(tv.page.locator('.watch-board li')).toHaveCount(3);

  await go(ann, '#/');
  await expect.poll(() => cy.feed.statuses[ANN].absence).toBe('away');
  await ann.page.goBack();
  await ann.expectScreen('playing');
  await ann.page.keyboard.down('ArrowUp');
  await expect.poll(() => cy.feed.statuses[ANN].absence).toBeUndefined();
  await ann.page.keyboard.press('Escape');
  await ann.button('Leave room').click();
  await ann.expectScreen('lobby');
  await expect.poll(() => cy.state.value.host).toBe(cy.member.value);
});

test('a server that is told to stop says so, and lets the game finish and count @full', async ({ newFriend }) => {
  const server = await startCommand();
  try {
    const ann = await newFriend({ baseURL: server.url });
    await createRoom(ann, 'Ann');
    await ann.button('Start').click();
    await getReady(ann);
    await ann.page.keyboard.down('ArrowUp');
    const stopped = server.stop('SIGTERM');
    await expect(ann.page.locator('.match-side')).toContainText(/The server is stopping.* \d+ s left/);
    await retire(ann);
    await ann.button('Skip the wait').click();
    await ann.expectScreen('results');
    await ann.page.getByRole('heading', { name: 'The server is stopping' }).waitFor({ timeout: 60_000 });
    expect((await profileOf(ann)).history).toHaveLength(1);
    expect(await stopped).toBe(0);
  } finally {
    await server.stop();
  }
});

for (const game of ['hot-dynamite', 'bottle-alley', 'bank-job']) {
  test(`${game} is played on a phone and shown on a television @full`, async ({ newBot, newFriend }) => {
    const { ann, bo, start } = await brief({ newBot, newFriend }, game, { hands: tapping(), ...PHONE });
    const tv = await newFriend();
    start();
    await getReady(ann);
    // Whoever comes in mid-game watches it.
    await joinRoom(tv, bo.code, 'Tv');
    await tv.expectScreen('playing');
    await expect(ann.page.getByRole('group', { name: 'Seats' }).getByRole('button')).toHaveCount(1);
    await expect(tv.page.getByRole('group', { name: 'Seats' }).getByRole('button')).toHaveCount(0);
    await expect(tv.page.locator('.match-side')).toContainText(bo.code);

    await expect(ownStatus(ann)).toContainText('The computer is playing for you', { timeout: 60_000 });
    await ann.page.touchscreen.tap(180, 300);
    await expect(ownStatus(ann)).toBeEmpty();

    await expect(tv.page.locator('body')).toHaveAttribute('data-screen', 'results', { timeout: 120_000 });
    await ann.expectScreen('results');
    expect(await ann.page.getByRole('table').textContent()).toBe(await tv.page.getByRole('table').textContent());
    const fanfares = (await ann.sounds()).filter(({ name }) => name === 'celebration' || name === 'defeat');
    expect(fanfares).toHaveLength(1);
    await tv.expectScreen('room');
    expect([(await profileOf(ann)).history.length, (await profileOf(tv)).history?.length ?? 0]).toEqual([1, 0]);
  });
}
