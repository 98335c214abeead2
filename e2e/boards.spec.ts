import { formatTime } from '@sundown/core';
import { drivenRun, trialOf } from '../apps/arcade/src/testing/runs.ts';
import { agree, driveTrial, expect, joined, link, test, tokenOf } from './support/boards.ts';
import { runCommand } from './support/command.ts';
import { plugPad } from './support/devices.ts';
import { findLayoutFaults } from './support/layout.ts';
import { test as staticTest } from './support/offline.ts';
import { pairsPlayer } from './support/pairs.ts';
import { steerer } from './support/rally.ts';
import { downloadFrom, go, storedData } from './support/visits.ts';

const TRIAL = { mode: 'trial', track: 'dune-flats' };
const TRIAL_ROUTE = '#/rally?mode=trial&track=dune-flats';
const BOARD = 'rally/trial/red-canyon';

const lateStarter = (track) => {
  const steer = steerer(track);
  return (sight) => ({ ...steer(sight), accelerate: sight.time > 2000 });
};

const entries = ({ page }) => page.locator('.board-entry');

function requestsOf({ context }, part) {
  const urls = [];
  context.on('request', (request) => request.url().includes(part) && urls.push(request.url()));
  return urls;
}

test('one sets a time, a friend races its ghost and beats it, and the first is told, across a restart', async ({
  server,
  newPlayer,
}) => {
  const ann = await newPlayer();
  const sent = requestsOf(ann, '/api/');
  await ann.open(TRIAL_ROUTE);
  const annsTime = await driveTrial(ann, TRIAL, lateStarter);
  await ann.button('Put this time on the shared board').click();
  await expect(ann.page.locator('.terms')).toContainText(new URL(server.url).host);
  expect(sent).toEqual([]);
  await agree(ann, 'Ann');
  await expect(ann.page.locator('#board-rank')).toContainText('1st of 1 ');
  await link(ann, 'See the board').click();
  await ann.button('New group').click();
  await ann.page.getByLabel('Group’s name').fill('The Posse');
  await ann.page.keyboard.press('Enter');
  await ann.button('Invite').click();
  const invite = await ann.page.getByRole('textbox', { name: 'Invite link' }).inputValue();
  expect(invite).toMatch(/#\/group\/[A-Z]{12}$/);

  const bo = await newPlayer();
  await bo.open(invite);
  await bo.button('Join group').click();
  await agree(bo, 'Bo');
  await link(bo, 'Our boards').click();
  await bo.page.getByLabel('Board', { exact: true }).selectOption('rally/trial/dune-flats');
  await entries(bo)
    .filter({ hasText: 'Ann' })
    .filter({ hasText: formatTime(annsTime) })
    .click();
  await link(bo, 'Race').click();
  await bo.expectScreen('setup');
  await expect(bo.page.locator('.ghost-chooser')).toContainText(formatTime(annsTime));
  await expect(bo.page.locator('.ghost-chooser [data-loading]')).toHaveCount(0);
  await bo.loaded();
  await server.stop();
  const bosTime = await driveTrial(bo, TRIAL);
  await expect(bo.page.locator('.ghost-results')).toContainText('Ann');
  await expect(bo.page.locator('#board-rank')).toContainText('Saved, to be sent later.');
  await server.start();
  await expect(bo.page.locator('#board-rank')).toContainText('1st of 2 ');

  await go(ann, '#/');
  const note = ann.page.locator('#beaten');
  await expect(note).toContainText('Bo has beaten you');
  await expect(note).toContainText(`${formatTime(bosTime)} to your ${formatTime(annsTime)}`);
  await note.getByRole('link').click();
  await expect(ann.page.locator('.ghost-chooser')).toContainText(formatTime(bosTime));
  await expect.poll(async () => (await server.ask('getNews', { token: await tokenOf(ann) })).beaten).toEqual([]);
});

test('B3: a daily finished at 23:59 with the server down waits in sight, and counts for its date @full', async ({
  server,
  newPlayer,
}) => {
  const yesterday = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
  const kid = await joined(newPlayer, 'Kid', { timezoneId: 'UTC' });
  const { page } = kid;
  const token = await tokenOf(kid);
  const { code } = await server.ask('createGroup', { token, body: { name: 'Night owls' } });
  await kid.context.addInitScript(() => {
    const { now } = Date;
    Date.now = () => Number(sessionStorage.now ?? now());
  });
  await page.evaluate((time) => (sessionStorage.now = time), Date.parse(`${yesterday}T23:59Z`));
  await page.reload();
  await kid.open('#/daily/pairs');
  // With no offline copy here, the API is cut off and the files are not.
  await kid.context.route('**/api/**', (route) => route.abort());
  await kid.play();
  await pairsPlayer(kid).finish();
  await expect(page.locator('#board-rank')).toContainText('Saved, to be sent later.');
  const score = Number((await page.locator('#final-score').textContent()).replace(/\D/g, ''));

  await page.evaluate(() => sessionStorage.clear());
  await go(kid, '#/');
  await page.reload();
  await page.locator('#unsent a').click();
  await expect(page.locator('#waiting')).toContainText(/1 score is waiting.*can’t be reached.*Saloon Pairs/);
  await kid.context.unrouteAll();
  const sent = requestsOf(kid, '/api/daily/');
  await (await kid.context.newPage()).goto('#/');
  await expect(page.locator('#waiting')).toHaveCount(0);
  const { rows } = await server.ask('getDailyTable', { token, code, query: { date: yesterday } });
  expect(rows[0].tries).toMatchObject([{ date: yesterday, game: 'pairs', score }]);
  expect(sent).toHaveLength(1);
});

test('B4: odd names stay text and in their box, on every page and in the download @full', async ({
  server,
  newPlayer,
}) => {
  const markup = '<img src=x onerror=a()>';
  const names = ['"=SUM(A1)', '\u202egnp.exe\u200f', `Z${'\u0301'.repeat(200)}`, '﷽'.repeat(24), 'שלום!'];
  const kid = await joined(newPlayer, markup, { viewport: { width: 360, height: 640 } });
  const { page } = kid;
  const token = await tokenOf(kid);
  const { code } = await server.ask('createGroup', { token, body: { name: names[3] } });
  await server.ask('sendRun', { token, body: trialOf(1, 'novice') });
  for (const [index, name] of names.entries()) {
    const rival = await server.join(name);
    await server.ask('joinGroup', { token: rival.token, code });
    await server.ask('sendRun', { token: rival.token, body: trialOf(index + 2) });
  }
  // The page must not rely on its server having cleaned them.
  await kid.context.route(/\/api\/(boards\/|me\/news)/, async (route) => {
    const text = await (await route.fetch()).text();
    const body = text.replace(/[ZŹ]\u0301+/g, names[2]).replace('gnp.exe', names[1]);
    await route.fulfill({ body });
  });
  for (const [route, count] of Object.entries({ '#/': 1, [`#/group/${code}`]: 7, '#/settings': 1, '#/boards': 7 })) {
    await go(kid, route);
    await expect(page.locator('.stranger')).toHaveCount(count);
    expect.soft(await page.evaluate(findLayoutFaults), route).toEqual([]);
    await expect(page.locator('img[src=x], .stranger *')).toHaveCount(0);
  }
  await expect(entries(kid).last()).toContainText(markup);
  await expect(page.locator('#ranking')).not.toContainText('\u202e');
  const heights = await page.locator('.entries li').evaluateAll((rows) => rows.map((row) => row.offsetHeight));
  expect(heights).toEqual([44, 44, 44]);

  await go(kid, '#/settings');
  const data = JSON.parse(await downloadFrom(page, kid.button('Download my data')));
  expect(data).toMatchObject({ name: markup, groups: [{ name: names[3] }] });
  expect(JSON.stringify(data) + (await downloadFrom(page, kid.button('Export')))).not.toContain(token);
});

test('a player is renamed, moved to another device, and deleted @full', async ({ server, newPlayer }) => {
  const old = await joined(newPlayer, 'Kid');
  await server.ask('sendRun', { token: await tokenOf(old), body: trialOf(1) });
  const namesOnBoard = async () => (await server.ask('getBoard', { board: BOARD })).entries.map(({ name }) => name);
  await old.button('Rename').click();
  await old.page.getByLabel('Name on the boards').fill('\u200b');
  await old.page.keyboard.press('Enter');
  await expect(old.page.getByRole('dialog')).toContainText('A name needs a letter');
  await old.page.getByLabel('Name on the boards').fill('Billy');
  await old.page.keyboard.press('Enter');
  await expect(old.page.locator('.board-player')).toContainText('Billy');
  expect(await namesOnBoard()).toEqual(['Billy']);

  await old.button('Move to another device').click();
  const phone = await newPlayer();
  await phone.open('#/settings');
  await phone.button('Move here by a code').click();
  const field = phone.page.getByLabel('Code', { exact: true });
  await field.fill('BBBBB BBBBB');
  await phone.button('Agree and move').click();
  await expect(phone.page.getByRole('dialog')).toContainText('That code is wrong');
  await field.fill((await old.page.locator('#move-code').textContent()).toLowerCase());
  await phone.button('Agree and move').click();
  await expect(phone.page.locator('.board-player')).toContainText('Billy');
  await expect(old.page.locator('#boards-settings')).toContainText('Your player is now on the other device.');
  await expect(old.button('Join the boards')).toBeVisible();

  await phone.button('Delete my data').click();
  await phone.button('Delete').click();
  await expect(phone.page.locator('#boards-settings')).toContainText('has deleted all');
  expect(await namesOnBoard()).toEqual([]);
  expect(JSON.stringify(await storedData(phone.page))).not.toContain('token');
});

test('a ban, and a token that the server has lost, are told; erasing forgets the player @full', async ({
  server,
  newPlayer,
}) => {
  const kid = await joined(newPlayer, 'Kid');
  const token = await tokenOf(kid);
  await server.ask('sendRun', { token: (await server.join('Bo')).token, body: trialOf(1) });
  expect(runCommand('ban', (await server.ask('getMe', { token })).id, '--data', server.data).status).toBe(0);
  await go(kid, '#/boards');
  await expect(kid.page.locator('.boards-notice')).toContainText('has banned you');
  await server.ask('deleteMe', { token });
  await go(kid, '#/boards');
  await expect(kid.page.locator('.boards-notice')).toContainText('no longer knows this device');
  await expect(entries(kid)).toHaveCount(1);
  await link(kid, 'Settings').click();
  await kid.button('Join the boards').click();
  await agree(kid, 'Kid');
  expect(await tokenOf(kid)).not.toBe(token);
  await kid.button('Hold to erase').click();
  await kid.advance(200);
  await kid.button('Erase').click();
  await expect(kid.page.locator('#boards-settings')).toContainText('You have not joined');
});

test('a pad pages through a board, joins to report an entry, and watches it @full', async ({ server, newPlayer }) => {
  for (let hands = 1; hands <= 12; hands++) {
    const { token } = await server.join(`Rider ${hands}`);
    await server.ask('sendRun', { token, body: drivenRun(TRIAL, { hands }) });
  }
  const kid = await newPlayer();
  const { page } = kid;
  await kid.open('#/boards/rally/trial/dune-flats');
  const pad = await plugPad(kid);
  const press = (target) => target.focus().then(() => pad.press('south'));
  await expect(entries(kid)).toHaveCount(10);
  await press(kid.button('Next'));
  await expect(page.locator('.board-entry .rank')).toHaveText(['11', '12']);
  await expect(kid.button('Previous')).toBeFocused();

  await press(entries(kid).last());
  await press(kid.button('Report'));
  await press(page.getByRole('radio', { name: 'Offensive name' }));
  await press(kid.button('Send report'));
  await press(page.getByLabel('Nickname'));
  await page.locator('.pad-keyboard').waitFor();
  await pad.press('south');
  await pad.press('east');
  await expect(page.locator('dialog')).toHaveCount(2);
  await press(kid.button('Agree and join'));
  await expect(page.getByRole('dialog', { name: '12th place' })).toContainText('Reported.');
  expect((await server.ask('getMyData', { token: await tokenOf(kid) })).reports).toMatchObject([{ reason: 'name' }]);
  await pad.press('east');

  await press(entries(kid).last());
  await press(link(kid, 'Watch'));
  await kid.expectScreen('playing');
  await page.goBack();
  await expect(page.locator('.board-entry .rank')).toHaveText(['11', '12']);
});

staticTest(
  'a static site explains that it has no boards, and asks for nothing but its own files @full',
  async ({ arcade, host }) => {
    const asked = requestsOf(arcade, 'http');
    for (const route of ['boards', 'group/BCDFGHJKLMNP', 'entry/1', 'settings']) {
      await arcade.open(`${host.url}#/${route}`);
      await expect(arcade.page.locator('main')).toContainText('has no server, so it has no shared boards');
    }
    expect(asked.filter((url) => !url.startsWith(host.url) || url.includes('/api/'))).toEqual([]);
  },
);
