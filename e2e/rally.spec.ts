import { formatTime } from '@sundown/core';
import { expect, test } from './support/arcade.ts';
import { FRAME, playersFinished, steerer, takeTheWheel } from './support/rally.ts';
import { profileOf } from './support/visits.ts';

const RACE = { mode: 'race', track: 'red-canyon', kart: 'mustang', level: 'easy' };
const SEED = 7;

test('a race is driven from the lobby to its results, and its best lap outlasts the browser', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open();
  await page.getByRole('link', { name: /Canyon Rally/ }).click();
  await arcade.expectScreen('setup');
  await expect(page.getByText('Steer left')).toBeVisible();
  // The driver's twin needs to know the seed.
  await arcade.open(`#/rally?seed=${SEED}`);
  await arcade.play();
  const driver = takeTheWheel(arcade, RACE, SEED);
  const [you] = driver.twin.race.karts();
  const yours = (type) => driver.events.filter((event) => event.type === type && event.kart === you);

  await driver.until(({ state }) => state.time > -500);
  await expect(page.locator('#race-time')).toHaveText('0:00.000');
  await expect(page.locator('#lap')).toHaveText('1/3');
  await expect(page.locator('#place')).toHaveText('6/6');
  await expect(page.locator('#best-lap')).toHaveText('--');

  await driver.until(() => yours('lap').length === 1);
  const { time, lapTime, place } = driver.twin.race.timing.Racer;
  await expect(page.locator('#lap')).toHaveText('2/3');
  await expect(page.locator('#race-time')).toHaveText(formatTime(time[you]));
  await expect(page.locator('#lap-time')).toHaveText(formatTime(lapTime[you]));
  await expect(page.locator('#place')).toHaveText(`${place[you]}/6`);
  await expect(page.locator('#best-lap')).toHaveText(formatTime(yours('lap')[0].lapTime));

  await driver.until(playersFinished);
  const startedAt = (await arcade.now()) - yours('finish')[0].shownAt;
  const laps = yours('lap');
  const lapTimes = laps.map((lap) => lap.lapTime);
  const improvements = laps.filter((lap, index) => index > 0 && lap.lapTime < Math.min(...lapTimes.slice(0, index)));
  expect(improvements, 'a flying lap beats the standing one').not.toEqual([]);

  await arcade.until('.standings');
  await expect(page.getByText(/On lap/).first()).toBeVisible();
  await expect(page.locator('table')).toHaveCount(0);
  await arcade.button('Fast-forward').click();
  await arcade.untilScreen('results', { within: 10_000, gap: FRAME });

  const sounds = await arcade.sounds();
  for (const [name, moments] of Object.entries({ lap: laps, 'best-lap': improvements, finish: yours('finish') })) {
    const played = sounds.filter((sound) => sound.name === name);
    expect(
      played.map(({ at }) => at - startedAt),
      name,
    ).toEqual(moments.map(({ shownAt }) => shownAt));
    for (const { peak } of played) expect(peak, name).toBeGreaterThan(0.05);
  }
  expect(sounds.map(({ name }) => name)).toContain('engine');
  expect(await arcade.loudest()).toBeGreaterThan(0.05);

  const { rows } = driver.finishAlone().races[0];
  await expect(page.locator('table tbody tr')).toHaveCount(6);
  for (const [index, row] of rows.entries()) {
    await expect(page.locator('table tbody tr').nth(index).locator('td')).toHaveText([
      String(row.place),
      row.character === 'sheriff' ? 'You' : new RegExp(`^${row.character}$`, 'i'),
      new RegExp(row.vehicle, 'i'),
      ...[row.time, ...row.laps].map(formatTime),
    ]);
  }
  const best = formatTime(Math.min(...lapTimes));
  await expect(page.locator('tr.yours').locator('.best, .fastest')).toHaveText(best);

  await arcade.reopen();
  await arcade.open('#/rally');
  await arcade.play();
  await arcade.advance(100);
  await expect(arcade.page.locator('#best-lap')).toHaveText(best);
});

test('a record on the last lap of a time trial sounds, although the game ends with it @full', async ({ arcade }) => {
  await arcade.open(`#/rally?mode=trial&seed=${SEED}`);
  await arcade.play();
  let isDawdling = false;
  const driver = takeTheWheel(arcade, { mode: 'trial' }, SEED, (track) => {
    const steer = steerer(track);
    return (sight) => ({ ...steer(sight), accelerate: !isDawdling });
  });
  const laps = () => driver.events.filter(({ type }) => type === 'lap').map(({ lapTime }) => lapTime);
  await driver.until(({ state }) => state.time > 50_000);
  isDawdling = true;
  await driver.until(({ state }) => state.time > 56_000);
  isDawdling = false;
  await driver.until(playersFinished);

  const [first, second, third] = laps();
  expect([third < first, first < second]).toEqual([true, true]);
  expect((await arcade.sounds()).filter(({ name }) => name === 'best-lap')).toHaveLength(1);
});

test('keys mashed over the line save one result, and every restart is a fresh race @full', async ({ arcade }) => {
  const { page } = arcade;
  const { keyboard } = page;
  async function firstSeconds() {
    await keyboard.down('ArrowUp');
    await arcade.advance(9000, 200);
    await keyboard.up('ArrowUp');
    const gauges = await page.locator('#lap, #place, #race-time, #lap-time').allTextContents();
    return [gauges, await page.locator('.minimap').innerHTML()];
  }
  async function restart() {
    await keyboard.press('Escape');
    await arcade.button('Restart').click();
  }
  await arcade.open(`#/rally?seed=${SEED}`);
  await arcade.play();
  const fresh = await firstSeconds();

  await keyboard.press('KeyR');
  await arcade.advance(200, 100);
  expect((await arcade.sounds()).map(({ name }) => name)).toContain('rescue');
  await restart();
  expect(await firstSeconds(), 'after a restart in a rescue').toEqual(fresh);

  await restart();
  await arcade.advance(1500, 100);
  await restart();
  expect(await firstSeconds(), 'after a restart in the count-in').toEqual(fresh);

  await restart();
  await takeTheWheel(arcade, RACE, SEED).until(playersFinished);
  for (let mashesAtResults = 0; mashesAtResults < 5; mashesAtResults += await page.locator('.results').count()) {
    for (const key of ['ArrowUp', 'ArrowLeft', 'ArrowRight', 'Space', 'KeyR', 'Enter']) await keyboard.press(key);
    await arcade.advance(300, 100);
    if (mashesAtResults > 0) await arcade.expectScreen('results');
  }
  expect((await profileOf(arcade)).history).toHaveLength(1);

  await arcade.advance(1000, 100);
  await arcade.button('Play again').click();
  expect(await firstSeconds(), 'after a restart on the podium').toEqual(fresh);
});

test('a mouse can drive, and a kart that stands still is offered a way out @full', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/rally?mode=trial&seed=1');
  await arcade.play();
  await arcade.until('.warning.stalled', { gap: FRAME });
  await arcade.button('Driving buttons').click();
  await arcade.button('Steer left').hover();
  await page.mouse.down();
  await arcade.advance(500);
  await expect(page.locator('.warning.stalled')).toHaveCount(0);
  await page.mouse.up();
  await arcade.button('Driving buttons').click();
  await arcade.until('.warning.stalled', { gap: FRAME });
  await arcade.button(/^Retire/).click();
  await arcade.untilScreen('results', { gap: FRAME });
  await expect(page.getByRole('heading', { name: 'Did not finish' })).toBeVisible();
});
