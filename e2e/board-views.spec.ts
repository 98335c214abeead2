// What the boards show, and how they fail, against a real server.
import { join } from 'node:path';
import { formatTime } from '@sundown/core';
import Database from 'libsql';
import { utcDate } from '../apps/arcade/src/protocol/boards/weeks.ts';
import { trialOf } from '../apps/arcade/src/testing/runs.ts';
import { dailyRaceOf, driveTrial, expect, joined, link, test, tokenOf } from './support/boards.ts';
import { PHONE } from './support/devices.ts';
import { go } from './support/visits.ts';

const TRIAL = { mode: 'trial', track: 'dune-flats' };
const BOARD = 'rally/trial/dune-flats';

const names = ({ page }) => page.locator('.board-entry .stranger');

async function enter(server, name, kind) {
  const { token } = await server.join(name);
  const { score } = await server.ask('sendRun', { token, body: trialOf(name.length, kind, TRIAL.track) });
  return { token, score };
}

/** Leaves the boards as an earlier release or an earlier week would have. */
async function age(server, statement) {
  await server.stop();
  const database = new Database(join(server.data, 'arcade.db'));
  database.exec(statement);
  database.close();
  await server.start();
}

test('a finger finds this week, an earlier edition and an entry’s replay @full', async ({ server, newPlayer }) => {
  await enter(server, 'Old Timer', 'drifter');
  await age(server, `update boards set edition = '1.0'`);
  await enter(server, 'Ann', 'drifter');
  await age(server, `update boards set period = '2020-01-06' where period != 'all'`);
  const kid = await newPlayer(PHONE);
  const { page } = kid;
  const tap = (name) => page.getByRole('radio', { name }).tap();
  await kid.open(`#/boards/${BOARD}`);
  await tap('This week');
  await expect(page.locator('#ranking')).toContainText('Nobody is on it this week');

  await enter(server, 'Bo', 'novice');
  await tap('All time');
  await expect(names(kid)).toHaveText(['Ann', 'Bo']);
  await tap('This week');
  await expect(names(kid)).toHaveText(['Bo']);
  await expect(page.locator('#standing')).toHaveText(/^1 player · \d+ (day|hour)s? left$/);

  await kid.button('Earlier edition').tap();
  await expect(names(kid)).toHaveText(['Old Timer']);
  await expect(page.locator('#standing')).toContainText('Closed');
  await names(kid).tap();
  await expect(link(kid, 'Watch')).toBeVisible();
  await expect(link(kid, 'Race')).toHaveCount(0);
  await kid.button('Close').tap();

  await kid.button('Later edition').tap();
  await names(kid).filter({ hasText: 'Ann' }).tap();
  await link(kid, 'Watch').tap();
  await kid.expectScreen('playing');
});

test('the boards say that the server is down, and come back with it @full', async ({ server, newPlayer }) => {
  await enter(server, 'Ann', 'drifter');
  const kid = await joined(newPlayer, 'Kid');
  const { page } = kid;
  await go(kid, `#/boards/${BOARD}`);
  await expect(names(kid)).toHaveText(['Ann']);
  await server.stop();
  await page.getByRole('radio', { name: 'This week' }).check();
  await expect(page.locator('.boards-blank')).toContainText('The server can’t be reached.');
  await go(kid, '#/');
  await go(kid, `#/boards/${BOARD}`);
  await kid.button('Try again').click();
  await expect(page.locator('.boards-blank')).toContainText('The server can’t be reached.');
  await server.start();
  await kid.button('Try again').click();
  await expect(names(kid)).toHaveText(['Ann']);
});

test('Friends races a group’s ghosts alone, and a refused run says why until it is dismissed @full', async ({
  server,
  newPlayer,
}) => {
  const kid = await joined(newPlayer, 'Kid');
  const { page } = kid;
  const { code } = await server.ask('createGroup', { token: await tokenOf(kid), body: { name: 'The Posse' } });
  const stranger = await enter(server, 'Stranger', 'plain');
  const bo = await enter(server, 'Bo', 'novice');
  await server.ask('joinGroup', { token: bo.token, code });
  await go(kid, '#/rally?mode=trial&track=dune-flats&ghosts=bronze');
  await page.getByRole('checkbox', { name: 'Friends' }).check();
  await expect(page.getByRole('checkbox', { name: 'Friends Bo' })).toBeChecked();
  await expect(page.locator('.ghost-chooser [data-loading]')).toHaveCount(0);

  // The stranger gets the very same drive in first.
  await kid.context.route('**/api/runs', async (route) => {
    await server.ask('sendRun', { token: stranger.token, body: route.request().postData() });
    await route.continue();
  });
  const time = await driveTrial(kid, TRIAL);
  await expect(page.locator('.ghost-results li')).toHaveText([/^Bo/, /^Bronze/]);
  const why = 'The server refused this score. Another player sent this very drive first.';
  await expect(page.locator('#board-rank')).toHaveText(why);

  await go(kid, '#/');
  await page.reload();
  await kid.loaded();
  await page.getByRole('link', { name: 'The server refused 1 score' }).click();
  const notice = page.locator('.boards-notice.is-refused');
  await expect(notice).toContainText(why);
  await expect(notice).toContainText(formatTime(time));
  await kid.button('Dismiss').click();
  await page.reload();
  await expect(page.locator('#ranking')).toBeVisible();
  await expect(notice).toHaveCount(0);
});

test('a group’s table gives a point for a try, and one for each member beaten @full', async ({ server, newPlayer }) => {
  const kid = await joined(newPlayer, 'Kid', { ...PHONE, timezoneId: 'UTC' });
  const { page } = kid;
  const { code } = await server.ask('createGroup', { token: await tokenOf(kid), body: { name: 'The Posse' } });
  const date = utcDate(Date.now());
  const tries = [];
  for (const [hands, name] of ['Ann', 'Bo', 'Calamity Jane'].entries()) {
    const { token } = await server.join(name);
    await server.ask('joinGroup', { token, code });
    const body = dailyRaceOf(date, hands);
    await server.ask('sendDailyTry', { token, date, body });
    tries.push({ name, time: body.result.races[0].rows.find(({ character }) => character === 'sheriff').time });
  }
  tries.sort((a, b) => a.time - b.time);

  await go(kid, `#/group/${code}`);
  await expect(page.locator('#daily-week .stranger')).toHaveText([...tries.map(({ name }) => name), 'Kid']);
  await expect(page.locator('#daily-week td.total')).toHaveText(['3', '2', '1', '0']);
  await expect(page.locator('#daily-day td b')).toHaveText([formatTime(tries[0].time)]);
  await kid.button('Day before').tap();
  await expect(page.getByText('Nobody has sent a score for this day.')).toBeVisible();
});
