import { formatTime } from '@sundown/core';
import { ring, trackCodes } from '../apps/arcade/src/games/rally/testing/codes.ts';
import { agree, driveTrial, expect, link, test } from './support/boards.ts';
import { runCommand } from './support/command.ts';
import { latestDraft } from './support/editor.ts';
import { getReady, retire, steering, test as roomTest } from './support/match.ts';
import { test as staticTest } from './support/offline.ts';
import { createRoom } from './support/room.ts';
import { publishAs } from './support/tracks-tour.ts';
import { downloadFrom, go, storedData, uploadTo } from './support/visits.ts';

const NAME = '<b>Ann’s</b> ring';
const track = ring({ name: NAME });
const TRIAL = { mode: 'trial', track };

const title = ({ page }) => page.locator('#track-name');

/** Imports a profile that has the track as a draft. */
async function giveDraft(arcade) {
  await arcade.open('#/settings');
  const { profile } = JSON.parse(String(await downloadFrom(arcade.page, arcade.button(/^Export/))));
  const tracks = { mine: { code: track, isDraft: true, at: 1 } };
  await uploadTo(arcade.page, arcade.button(/^Import/), JSON.stringify({ ...profile, tracks }));
  await expect.poll(async () => (await storedData(arcade.page))['sundown:profile']).toContain(track);
}

test('a maker drives a track and publishes it, and a stranger races her ghost and reports it @full', async ({
  server,
  newPlayer,
}) => {
  const ann = await newPlayer();
  await giveDraft(ann);
  await go(ann, '#/rally');
  await ann.button('Your tracks').click();
  await ann.button(/Your draft/).click();
  await expect(title(ann)).toHaveText(NAME);
  await ann.button('Publish').click();
  await link(ann, 'Drive a time trial').click();
  await expect(ann.page.getByRole('radio', { name: 'Time trial' })).toBeChecked();
  await ann.loaded();
  const time = await driveTrial(ann, TRIAL);
  await ann.button('Setup').click();
  await ann.button('Publish').click();
  await ann.button('Publish it').click();
  await agree(ann, 'Ann');
  await expect(link(ann, 'See the gallery')).toBeVisible();

  const bo = await newPlayer({ viewport: { width: 390, height: 844 } });
  await bo.open('#/gallery');
  await expect(bo.page.locator('.gallery-card')).toContainText([`${NAME}by Ann`]);
  await link(bo, `1 player ${formatTime(time)}`).click();
  await bo.page.locator('.board-entry').click();
  await expect(bo.page.getByRole('dialog')).toContainText(`Time trial · ${NAME}`);
  await bo.page.getByRole('link', { name: /^Race/ }).click();
  await expect(bo.page.getByRole('checkbox', { name: `Ann ${formatTime(time)}` })).toBeChecked();
  await expect(bo.page.locator('.ghost-chooser:not(:has([data-loading]))')).toBeVisible();
  expect(bo.page.url()).toContain(`#/track/${track}?mode=trial`);

  await go(bo, '#/gallery');
  await bo.button('Report').click();
  await bo.page.getByRole('radio', { name: 'Offensive' }).check();
  await bo.button('Send report').click();
  await agree(bo, 'Bo');
  await expect(bo.page.getByText('Thank you.')).toBeVisible();
  expect(runCommand('remove-track', '1', '--data', server.data).stdout).toContain(NAME);
  await bo.page.reload();
  await expect(bo.page.getByText('No tracks here yet')).toBeVisible();
});

staticTest(
  'a track opens from a wrapped link and a file, is continued, and needs no server @full',
  async ({ arcade, host }) => {
    const { page } = arcade;
    await arcade.open(`${host.url}#/track/${track.slice(0, 70)}%0D%0A${track.slice(70)}`);
    await expect(page.locator('.track-medals li')).toHaveCount(3);
    expect(page.url()).toBe(`${host.url}#/track/${track}`);
    const file = String(await downloadFrom(page, arcade.button('Save file')));
    expect(file).toBe(trackCodes.writeFile(track));
    await arcade.play();
    await page.keyboard.down('ArrowUp');
    await arcade.advance(5000, 100);
    await page.keyboard.up('ArrowUp');

    await go(arcade, '#/rally');
    await arcade.reload();
    await arcade.button(/^Continue.*ring/).click();
    await arcade.expectScreen('paused');

    await go(arcade, '#/records');
    await uploadTo(page, arcade.button('Open file'), file.replace('ring', 'second ring'));
    await expect(title(arcade)).toHaveText('<b>Ann’s</b> second ring');
    const before = (await storedData(page))['sundown:profile'];
    await go(arcade, `#/track/${track.slice(0, -5)}`);
    await expect(page.getByRole('alertdialog')).toContainText('it was cut short');
    expect((await storedData(page))['sundown:profile']).toBe(before);
    await go(arcade, '#/gallery');
    await expect(page.getByRole('alert')).toContainText('has no server');
  },
);

test('the gallery’s track is opened in the editor as a copy, and Edit goes back to that draft @full', async ({
  server,
  newPlayer,
}) => {
  await publishAs('Ann', track, server);
  const bo = await newPlayer();
  await bo.open('#/rally');
  await link(bo, 'Gallery').click();
  await link(bo, 'Open in editor').click();
  await expect(bo.page.getByRole('textbox', { name: 'Name' })).toHaveValue(NAME);
  await bo.button('Share').click();
  await bo.button('Publish').click();
  await expect(bo.page.getByText('Another player has published this track already.')).toBeVisible();
  await bo.button('Close').last().click();
  await bo.button('Close').click();

  await bo.button('Dash plate').click();
  await expect(bo.page).toHaveURL(/#\/editor\/draft\//);
  const draft = bo.page.url();
  await bo.button('Share').click();
  await link(bo, 'Race it').click();
  await bo.button('Edit').click();
  await expect(bo.page).toHaveURL(draft);
  expect(await latestDraft(bo)).toMatchObject({ name: NAME, patches: [{ surface: 'dash' }] });
  await bo.button('Tracks').click();
  await link(bo, 'Gallery').click();
  await expect(link(bo, 'Race')).toHaveAttribute('href', `#/track/${track}?mode=trial`);
});

roomTest(
  'a room’s host chooses a player’s track, and a guest races it to the line @full',
  async ({ newFriend, newBot }) => {
    const host = await newFriend();
    const guest = await newBot('Bo', { code: await createRoom(host, 'Ann'), hands: steering() });
    await host.button('Your tracks').click();
    await host.page.getByLabel('Link to a track').fill(`Try https://elsewhere.example/#/track/${track} tonight`);
    await host.button('Open link').click();
    await expect(title(host)).toHaveText(NAME);
    await host.button('Start').click();
    await expect.poll(() => guest.state.value.match?.options.track).toBe(track);
    await getReady(host);
    await expect(host.page.getByRole('img', { name: NAME })).toBeVisible();
    await expect.poll(() => guest.feed.simulation.race.state.time).toBeGreaterThan(0);
    await retire(host);
    await expect(host.page.locator('body')).toHaveAttribute('data-screen', 'results', { timeout: 120_000 });
    await expect(host.page.getByRole('row', { name: /Bo/ })).toContainText(/\d:\d\d/);
  },
);
