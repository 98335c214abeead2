import { formatTime } from '@sundown/core';
import { decodeTrack, encodeTrack } from '../apps/arcade/src/games/rally/custom/code.ts';
import { openTrack } from '../apps/arcade/src/games/rally/custom/index.ts';
import { trackName } from '../apps/arcade/src/games/rally/messages/menu.ts';
import { CUPS } from '../apps/arcade/src/games/rally/tracks/index.ts';
import { eaglesLeap } from '../apps/arcade/src/games/rally/tracks/plans/eagles-leap.ts';
import { surprise } from '../apps/arcade/src/games/rally/tracks/surprise/surprise.ts';
import { driveTrial, expect, link, test } from './support/boards.ts';
import { centreOf, pressButton } from './support/devices.ts';
import { cornerOnMap, draftCodes, drag, latestDraft, pointerOf } from './support/editor.ts';
import { downloadFrom, go, profileOf, uploadTo } from './support/visits.ts';

const DEVICES = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};

const nameField = ({ page }) => page.getByRole('textbox', { name: 'Name' });
const faultNote = ({ page }) => page.locator('.fault-note');

/** The link that a button hands to the system's share sheet. A run asks for a nickname first. */
async function sharedBy(arcade, button, nickname) {
  const { page } = arcade;
  await page.evaluate(() => {
    window.shared = undefined;
    navigator.share = async ({ text }) => void (window.shared = text);
  });
  await pressButton(arcade, button);
  if (nickname) {
    await page.getByLabel('Nickname').fill(nickname);
    await page.keyboard.press('Enter');
  }
  const text = await page.waitForFunction(() => window.shared, undefined, { polling: 20 });
  return /http\S+/.exec(await text.jsonValue())[0];
}

for (const [device, options] of Object.entries(DEVICES)) {
  test(`on a ${device}, a track is made, driven and shared, and a friend races its ghost @full`, async ({
    newPlayer,
  }) => {
    test.slow();
    const ann = await newPlayer(options);
    const { page } = ann;
    await ann.open('#/rally');
    await link(ann, 'Track editor').click();
    await ann.expectScreen('editor');
    const pointer = await pointerOf(ann);

    await drag(pointer, await cornerOnMap(ann, 2), 25, 20);
    await page.getByRole('slider', { name: 'Height' }).fill('8');
    await drag(pointer, await centreOf(page.locator('.new-corner').nth(1)), 0, 25);
    for (const thing of ['Dash plate', 'Jump', 'Crates']) {
      await pressButton(ann, 'Add');
      await pressButton(ann, thing);
    }
    await pressButton(ann, 'Look');
    await page.getByRole('radio', { name: 'Snow' }).check();
    await nameField(ann).fill('Ann’s <i>loop</i>');

    await pressButton(ann, 'Test drive');
    await ann.expectScreen('playing');
    await ann.advance(4000, 100);
    await pressButton(ann, 'Back to the editor');
    await ann.expectScreen('editor');
    expect((await profileOf(ann)).history).toEqual([]);

    await pressButton(ann, 'Share');
    const shared = await sharedBy(ann, 'Share link');
    const track = shared.split('#/track/')[1];
    expect(await draftCodes(ann)).toEqual([track]);
    const plan = openTrack(track);
    expect(plan).toMatchObject({ name: 'Ann’s <i>loop</i>', look: { theme: 'snow' }, corners: { 1: { y: 8 } } });
    expect([plan.corners, plan.patches, plan.jumps, plan.crates].map(({ length }) => length)).toEqual([5, 1, 1, 1]);

    await pressButton(ann, 'Share');
    await link(ann, 'Race it').click();
    await page.getByRole('radio', { name: 'Time trial' }).check();
    await ann.loaded();
    // The test's driver has only keys, and a key ends the accelerating that a tap began.
    await page.keyboard.press('Shift');
    const time = await driveTrial(ann, { mode: 'trial', track });
    await expect(page.locator('table')).toContainText(formatTime(time));
    const run = await sharedBy(ann, 'Share', 'Ann');

    const bo = await newPlayer(options);
    await bo.open(shared);
    await expect(bo.page.locator('#track-name')).toHaveText(plan.name);
    await go(bo, new URL(run).hash);
    await pressButton(bo, 'Beat this');
    await expect(bo.page.getByText(`To beat: ${formatTime(time)}`)).toBeVisible();
    await bo.play();
    await bo.advance(3000, 100);
    await bo.page.keyboard.down('ArrowUp');
    await bo.until('.ghost-gap', { gap: 100 });
    await expect(bo.page.locator('.ghost-gap')).toContainText(['Ann']);
    await expect(bo.page.locator('.minimap circle[transform^=translate]')).toHaveCount(1);
    await expect(bo.page.getByRole('img', { name: plan.name })).toBeAttached();
  });
}

test('a draft survives 50 edits by key, a drive, undo and redo, a reload and a friend’s track @full', async ({
  arcade,
}) => {
  test.slow();
  const { page } = arcade;
  const { keyboard } = page;
  await arcade.open('#/editor');
  await keyboard.press('PageDown');
  await keyboard.press('Shift+ArrowLeft');
  const [first] = await draftCodes(arcade);
  for (let edit = 0; edit < 50; edit++) {
    if (edit % 5 === 0) await keyboard.press('PageDown');
    await keyboard.press(edit % 2 ? 'ArrowUp' : 'ArrowRight');
  }
  const [last] = await draftCodes(arcade);
  const total = (axis) => decodeTrack(last).corners.reduce((sum, corner) => sum + corner[axis], 0);
  expect([total('x'), total('z')]).toEqual([25 * 5 - 1, -25 * 5]);

  await arcade.button('Test drive').press('Enter');
  await arcade.expectScreen('playing');
  await keyboard.press('Escape');
  await arcade.expectScreen('editor');
  for (let edit = 0; edit < 50; edit++) await keyboard.press('Control+z');
  expect(await draftCodes(arcade)).toEqual([first]);
  for (let edit = 0; edit < 50; edit++) await keyboard.press('Control+Shift+z');
  expect(await draftCodes(arcade)).toEqual([last]);

  // Not even a name that is half typed is lost.
  await nameField(arcade).pressSequentially('Mine');
  await arcade.reload();
  await expect(nameField(arcade)).toHaveValue('Mine');
  const mine = encodeTrack({ ...decodeTrack(last), name: 'Mine' });

  await pressButton(arcade, 'Tracks');
  await page
    .getByLabel('Link to a track')
    .fill(`https://example.org/#/track/${encodeTrack({ ...eaglesLeap, name: 'Bo’s' })}`);
  await pressButton(arcade, 'Open link');
  await expect(nameField(arcade)).toHaveValue('Bo’s');
  await pressButton(arcade, 'Crates');
  expect(await draftCodes(arcade)).toEqual([expect.any(String), mine]);
  await page.goBack();
  await expect(nameField(arcade)).toHaveValue('Mine');

  await go(arcade, '#/settings');
  expect(String(await downloadFrom(page, arcade.button(/^Export/)))).toContain(mine);
});

test('a fault is told during the drag, and such a draft is kept, filed and deleted @full', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/editor');
  const pointer = await pointerOf(arcade);
  const [first, second, third] = await Promise.all([1, 2, 3].map((number) => cornerOnMap(arcade, number)));
  // Across the start straight, so that the road crosses itself.
  const across = { x: (second.x + third.x) / 2, y: first.y + 90 };
  await pointer.down(second);
  await pointer.move(across);
  await expect(faultNote(arcade)).not.toBeEmpty();
  await page.keyboard.press('Escape');
  await pointer.up();
  await expect(faultNote(arcade)).toBeEmpty();
  expect(await draftCodes(arcade)).toEqual([]);

  await drag(pointer, second, across.x - second.x, across.y - second.y);
  await arcade.button('Test drive').press('Enter');
  await arcade.advance(200);
  await arcade.expectScreen('editor');
  await arcade.reload();
  await expect(faultNote(arcade)).not.toBeEmpty();
  const [code] = await draftCodes(arcade);
  await pressButton(arcade, 'Share');
  await expect(arcade.button('Share link')).toHaveCount(0);
  const file = await downloadFrom(page, arcade.button('Save file'));

  await pressButton(arcade, 'Tracks');
  await pressButton(arcade, /^Delete /);
  await pressButton(arcade, 'Delete');
  await expect(faultNote(arcade)).toBeEmpty();
  expect(await draftCodes(arcade)).toEqual([]);
  await pressButton(arcade, 'Tracks');
  await uploadTo(page, arcade.button('Open file'), file);
  await expect.poll(() => page.url().split('#/editor/track/')[1]).toBe(code);

  await go(arcade, `#/editor/track/${code.slice(0, -3)}`);
  await expect(page.getByRole('alertdialog')).toContainText('cut short');
});

test('two tabs on one draft each keep their own work @full', async ({ arcade }) => {
  await arcade.open('#/editor');
  await pressButton(arcade, 'Crates');
  const other = await arcade.context.newPage();
  await other.goto(arcade.page.url());
  await other.getByRole('button', { name: 'Jump', exact: true }).click();
  await expect.poll(async () => (await latestDraft(arcade)).jumps).toHaveLength(1);
  await pressButton(arcade, 'Add');
  await pressButton(arcade, 'Tunnel');
  const drafts = (await draftCodes(arcade)).map(decodeTrack);
  expect(drafts.map(({ jumps, look }) => [jumps.length, look.tunnels.length])).toEqual([
    [0, 1],
    [1, 0],
  ]);
});

test.describe(() => {
  test.use(DEVICES.phone);

  test('a second finger turns a drag into a pinch, which changes nothing @full', async ({ arcade }) => {
    await arcade.open('#/editor');
    const pointer = await pointerOf(arcade);
    const corners = () => Promise.all([2, 3].map((number) => cornerOnMap(arcade, number)));
    const [left, right] = await corners();
    const dragged = { x: left.x + 20, y: left.y };
    await pointer.down(left);
    await pointer.move(dragged);
    await pointer.down(dragged, right);
    await pointer.move(dragged, { x: (dragged.x + right.x) / 2, y: right.y });
    await pointer.up();
    const [nearLeft, nearRight] = await corners();
    expect((nearRight.x - nearLeft.x) / (right.x - left.x)).toBeCloseTo(0.5, 1);
    expect(await draftCodes(arcade)).toEqual([]);
  });
});

test('each of the second cup’s tracks opens unchanged, and so does a surprise @full', async ({ arcade }) => {
  const { page } = arcade;
  const drivingOf = (plan) => decodeTrack(encodeTrack(plan)).key;
  /** Sharing is what makes a draft of a track that was only looked at. */
  async function startFrom(button, name) {
    await pressButton(arcade, 'Tracks');
    await page.getByRole('button', { name: button, exact: true }).click();
    await expect(nameField(arcade)).toHaveValue(name);
    await arcade.advance(100);
    await expect(page.locator('.track-status')).toContainText('Ready to race');
    await pressButton(arcade, 'Share');
    await pressButton(arcade, 'Close');
    return latestDraft(arcade);
  }

  await arcade.open('#/editor');
  for (const plan of CUPS.frontier) {
    const name = trackName(plan);
    expect(await startFrom(name, name)).toMatchObject({ key: drivingOf(plan), look: plan.look });
  }
  const { key, name } = await startFrom('Surprise me', /^Surprise \d+$/);
  expect(key).toBe(drivingOf(surprise(Number(/\d+/.exec(name)))));
});

test('a test drive starts where the road was touched @full', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/editor');
  // The bare loop's far straight runs from 130 m west to 130 m east of its middle, 90 m north of it.
  const [west, east] = await Promise.all([2, 3].map((number) => cornerOnMap(arcade, number)));
  await page.mouse.click(west.x + 0.7 * (east.x - west.x), west.y);
  await pressButton(arcade, 'Test drive');
  await arcade.expectScreen('playing');
  await arcade.advance(200, 100);
  const [x, z, turn] = (await page.locator('.minimap g > path[transform]').last().getAttribute('transform'))
    .match(/-?[\d.]+/g)
    .map(Number);
  // The minimap has 118 units for those 260 m, and the pole is 6 m back and 3 m aside.
  const metres = 260 / 118;
  expect(Math.hypot(x * metres - 52, z * metres + 90)).toBeLessThan(8);
  expect((turn + 360) % 360).toBe(90);
});

test('a tool that is dragged onto the map is put where it is dropped, and a ride moves the arrow @full', async ({
  arcade,
}) => {
  const { page } = arcade;
  await arcade.open('#/editor');
  const [west, east] = await Promise.all([2, 3].map((number) => cornerOnMap(arcade, number)));
  const pixels = (east.x - west.x) / 260;
  const tool = await centreOf(arcade.button('Landmark'));
  // Inside the loop, 40 m from the middle of the far straight, which is half a lap from the line.
  await drag(await pointerOf(arcade), tool, (west.x + east.x) / 2 - tool.x, west.y + 40 * pixels - tool.y);
  await expect.poll(() => draftCodes(arcade)).toHaveLength(1);
  const [{ distance, offset }] = (await latestDraft(arcade)).look.landmarks;
  expect(Math.hypot(distance - 811 / 2, offset - 40)).toBeLessThan(2);

  const arrow = async () => Number(await page.getByRole('slider', { name: 'Arrow' }).inputValue());
  await pressButton(arcade, 'Ride round the lap');
  await arcade.advance(1000, 50);
  await pressButton(arcade, 'Stop here');
  await arcade.advance(1000, 50);
  expect(Math.abs((await arrow()) - distance - 32)).toBeLessThan(3);
});

test('a track is made and driven with the keyboard alone @full', async ({ arcade }) => {
  const { page } = arcade;
  const { keyboard } = page;
  async function tabTo(target, key = 'Tab') {
    for (let presses = 0; presses < 40 && !(await target.evaluate((one) => one.matches(':focus'))); presses++)
      await keyboard.press(key);
    await expect(target).toBeFocused();
  }
  async function choose(name, key) {
    await tabTo(arcade.button(name), key);
    await keyboard.press('Enter');
  }
  const slider = (name) => page.getByRole('slider', { name, exact: true });

  await arcade.open('#/editor');
  for (const key of ['PageDown', 'PageDown', 'ArrowLeft', 'Shift+ArrowUp']) await keyboard.press(key);
  await tabTo(slider('Height'));
  for (let metre = 0; metre < 3; metre++) await keyboard.press('ArrowRight');
  await choose('Add', 'Shift+Tab');
  await choose('Cattle');
  await tabTo(slider('Every'));
  await keyboard.press('ArrowRight');
  await keyboard.press('Escape');
  await choose('Jump');
  await choose('Remove');
  await tabTo(nameField(arcade), 'Shift+Tab');
  await keyboard.type('Keys');
  await choose('Test drive');
  await arcade.expectScreen('playing');
  await keyboard.press('Escape');
  await arcade.expectScreen('editor');
  expect(await latestDraft(arcade)).toMatchObject({
    name: 'Keys',
    corners: { 1: { x: -135, z: -91, y: 3 } },
    hazards: [{ kind: 'cattle', period: 9 }],
    jumps: [],
  });
});
