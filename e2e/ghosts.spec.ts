import { formatTime } from '@sundown/core';
import { trialOf } from '../apps/arcade/src/testing/runs.ts';
import { clientOf } from '../apps/server/src/boards/testing/api.ts';
import { expect, test } from './support/arcade.ts';
import { FRAME, playersFinished, takeTheWheel } from './support/rally.ts';
import { DRIVERS } from '../apps/arcade/src/games/rally/testing/drive.ts';

const timeOf = ({ races }) => races[0].rows[0].time;
const choice = ({ page }, name) => page.getByRole('checkbox', { name });
const arrived = ({ page }) => expect(page.locator('.ghost-chooser:not(:has([data-loading]))')).toBeVisible();
const rows = ({ page }) => page.locator('.ghost-results li');

/** Puts a test driver's time on a track's board. */
async function enter(baseURL, name, kind, track) {
  const api = clientOf(baseURL);
  const { token } = await api.join(name);
  const { score, all } = await api.ask('sendRun', { token, body: trialOf(name.length, kind, track) });
  return { id: all.entry, score };
}

async function race(arcade, trial, driver) {
  const wheel = takeTheWheel(arcade, trial, 1, driver);
  await wheel.until(playersFinished);
  for (const key of ['ArrowUp', 'ArrowLeft', 'ArrowRight']) await arcade.page.keyboard.up(key);
  await arcade.untilScreen('results', { gap: FRAME });
  return timeOf(wheel.finishAlone());
}

test('three ghosts of a link race at once, and the results say who was beaten @full', async ({ arcade, baseURL }) => {
  const { page } = arcade;
  const trial = { mode: 'trial', track: 'silver-mine' };
  const fast = await enter(baseURL, '<b>Ann</b>', 'drifter', trial.track);
  const slow = await enter(baseURL, 'Bo', 'novice', trial.track);
  await arcade.open(`#/rally?mode=trial&track=silver-mine&seed=1&ghosts=${slow.id},${fast.id},bronze`);
  await expect(choice(arcade, `<b>Ann</b> ${formatTime(fast.score)}`)).toBeChecked();
  await arrived(arcade);
  await arcade.play();
  const { programs } = await arcade.cost();
  await expect(page.locator('#next-medal')).toHaveText('bronze 1:50.000');

  const wheel = takeTheWheel(arcade, trial, 1, DRIVERS.plain);
  await wheel.until(() => wheel.events.filter(({ type }) => type === 'checkpoint').length === 5);
  await expect(page.locator('.ghost-gap')).toHaveCount(3);
  const cost = await arcade.cost();
  expect(cost.programs, 'shaders').toBe(programs);
  expect(cost.calls).toBeLessThanOrEqual(60);
  await wheel.until(playersFinished);
  await arcade.untilScreen('results', { gap: FRAME });
  // The twin has no ghosts.
  await expect(page.locator('table tbody td').nth(3)).toHaveText(formatTime(timeOf(wheel.finishAlone())));
  await expect(page.getByRole('heading', { name: 'You beat 2 of 3 ghosts' })).toBeVisible();
  await expect(rows(arcade)).toHaveText([/^<b>Ann<\/b>Was faster/, /^BoBeaten/, /^BronzeBeaten/]);

  await arcade.button('Setup').click();
  await page.getByRole('radio', { name: 'Red Canyon' }).check();
  await expect(choice(arcade, 'From the board')).toHaveCount(0);
  expect(page.url()).not.toContain('ghosts');
});

test('the next above and the next medal move on once they are beaten @full', async ({ arcade, baseURL }) => {
  const trial = { mode: 'trial', track: 'main-street' };
  await enter(baseURL, 'Cy', 'drifter', trial.track);
  await enter(baseURL, 'Dolly', 'novice', trial.track);
  await arcade.open('#/rally?mode=trial&track=main-street&seed=1');
  await expect(choice(arcade, 'Top time')).toBeVisible();
  await expect(choice(arcade, 'Next above you')).toHaveCount(0);
  const member = { ...(await clientOf(baseURL).join('Flo')), isSending: false };
  const stored = JSON.stringify({ server: baseURL, byServer: { [baseURL]: member } });
  await arcade.page.evaluate((text) => localStorage.setItem('sundown:boards', text), stored);
  await arcade.reload();
  await choice(arcade, 'Next above you').check();
  await expect(choice(arcade, 'Next above you Dolly')).toBeChecked();
  await arrived(arcade);
  await arcade.play();
  await race(arcade, trial, DRIVERS.plain);
  await expect(rows(arcade)).toHaveText([/^DollyBeaten/, /^BronzeBeaten/]);

  await arcade.button('Setup').click();
  for (const name of ['Next above you Cy', 'Next medal Gold', 'Your best'])
    await expect(choice(arcade, name)).toBeChecked();
  await arcade.page.reload();
  await expect(choice(arcade, 'Next above you Cy')).toBeChecked();
});

test('a silent server holds up neither Play nor a medal, and its ghost joins late @full', async ({
  arcade,
  baseURL,
}) => {
  const { page } = arcade;
  await enter(baseURL, 'Eve', 'drifter', 'dune-flats');
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/api/**', async (route) => (await released, route.continue()));
  await arcade.open('#/rally?mode=trial&track=dune-flats&ghosts=top,gold');
  await expect(choice(arcade, 'Top time Looking…')).toBeChecked();
  await arcade.play();
  const shown = async () => {
    await arcade.advance(64);
    return page.locator('.minimap circle[transform^=translate]').count();
  };
  await arcade.advance(4000);
  await expect.poll(shown).toBe(1);
  release();
  await expect.poll(shown).toBe(2);
});
