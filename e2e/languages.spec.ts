import { labelOf } from '../apps/arcade/src/games/rally/custom/label.ts';
import {
  clearBrowserCache,
  fetchNewBuild,
  forgiveMissingFiles,
  offlineCopy,
  test as withHost,
  untilLanguageIsKept,
} from './support/offline.ts';
import { draftCodes } from './support/editor.ts';
import { pairsPlayer } from './support/pairs.ts';
import { createRoom, expect, test } from './support/room.ts';
import { downloadFrom, go, openLastRun, storedData, uploadTo } from './support/visits.ts';
import { inLanguage, sayIn } from './support/words.ts';

const choose = ({ page }, name) => page.getByRole('radio', { name }).click();
const expectLanguage = ({ page }, tag) => expect(page.locator('html')).toHaveAttribute('lang', tag);

test.describe(() => {
  test.use({ contextOptions: { locale: 'pt-PT' } });

  test('the language is the browser’s until the settings choose another, and only that one is fetched', async ({
    arcade,
  }) => {
    const { page } = arcade;
    const fetched = new Set();
    page.on('request', (request) => fetched.add(/\/words\/(.*?)\//.exec(request.url())?.[1]));
    await arcade.open('#/settings');
    await expectLanguage(arcade, 'pt-BR');
    await page.getByRole('textbox').fill('Kid');
    expect([...fetched].filter(Boolean)).toEqual(['pt-BR']);

    await choose(arcade, '日本語');
    await expectLanguage(arcade, 'ja');
    await expect(page.locator('h1')).toHaveText(sayIn('ja')('Settings'));
    expect(await page.title()).toContain(await page.locator('h1').textContent());
    await expect(page.getByRole('radio', { name: '日本語' })).toBeFocused();
    await expect(page.getByRole('textbox')).toHaveValue('Kid');

    fetched.clear();
    await arcade.reload();
    await expectLanguage(arcade, 'ja');
    expect([...fetched].filter(Boolean)).toEqual(['ja']);

    const stored = await storedData(page);
    await arcade.open('?lang=de#/settings');
    await expectLanguage(arcade, 'de');
    expect(await storedData(page)).toEqual(stored);
    await page.locator('#language input').first().click();
    await expectLanguage(arcade, 'pt-BR');
    expect(page.url()).not.toContain('lang');
  });
});

test('a wrong address is refused in the player’s language, also as the first page', async ({ arcade }) => {
  await arcade.open('?lang=de#/pairs?sise=easy');
  await expect(arcade.page.locator('h1')).toHaveText(sayIn('de')('Wrong trail'));
  await expect(arcade.page.locator('#app')).toContainText('„sise“');
});

test('a language that can’t be fetched gives way to English, and with no words at all the page says so', async ({
  arcade,
}) => {
  const { page } = arcade;
  await page.route('**/words/de/play-*', (route) => route.abort());
  await arcade.open('?lang=de#/pairs');
  await expectLanguage(arcade, 'de');
  await expect(arcade.button('Play')).toBeEnabled();

  await page.route('**/words/fr/*', (route) => route.abort());
  await arcade.open('?lang=fr#/settings');
  await expectLanguage(arcade, 'en');
  await page.route('**/words/en/play-*', (route) => route.abort());
  await page.route('**/words/en/pairs-*', (route) => route.abort());
  await page.evaluate(() => (location.hash = '#/pairs'));
  await expect(page.getByText('The trail is washed out')).toBeVisible();

  await page.route('**/words/**', (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('could not be fetched');
  forgiveMissingFiles(arcade);
});

withHost.describe(() => {
  withHost.use({ contextOptions: { serviceWorkers: 'allow', locale: 'de' } });

  withHost('offline, a stored language outlasts an update, and another is refused @full', async ({ arcade, host }) => {
    await arcade.open(host.url);
    await offlineCopy(arcade.page);
    await untilLanguageIsKept(arcade.page, 'de');
    // The new build's words are in files that no page has fetched.
    await go(arcade, '#/pairs');
    host.deploy();
    await fetchNewBuild(arcade.page);
    await clearBrowserCache(arcade);
    host.stop();
    await arcade.reopen();

    const { page } = arcade;
    await arcade.open(`${host.url}#/settings`);
    await expect(page.locator('script[src$="-new.js"]')).not.toHaveCount(0);
    await expectLanguage(arcade, 'de');
    await choose(arcade, 'Français');
    await expect(page.locator('#language [role=alert]')).toContainText(/^Français .*Gerät/);
    await expectLanguage(arcade, 'de');
    await expect(page.locator('#language input').first()).toBeChecked();
    await choose(arcade, 'English');
    await expectLanguage(arcade, 'en');
    await choose(arcade, 'Deutsch');
    await expectLanguage(arcade, 'de');
    await arcade.context.close();
    forgiveMissingFiles(arcade);
  });
});

test('L2: a record that was set in English stands on a French board @full', async ({ arcade }) => {
  const { page } = arcade;
  const say = sayIn('fr');
  await arcade.open('#/pairs?size=easy');
  await arcade.play();
  await pairsPlayer(arcade).finish();
  const score = Number((await page.locator('#final-score').textContent()).replaceAll(',', ''));
  await go(arcade, '#/settings');
  await choose(arcade, 'Français');
  await expectLanguage(arcade, 'fr');
  await go(arcade, '#/records');
  await page.getByRole('radio', { name: say('Saloon Pairs') }).check();
  await expect(page.locator('select option:checked')).toContainText('Facile');
  await expect(page.locator('tbody tr').first()).toContainText(score.toLocaleString('fr'));
});

test('two people in one room each read their own language, refusals too @full', async ({ newFriend }) => {
  const [ann, kei] = [await newFriend(), await newFriend({ locale: 'ja-JP' })];
  const say = sayIn('ja');
  const code = await createRoom(ann, 'Ann');
  await kei.open(`#/room/${code}`);
  await kei.page.getByRole('textbox').fill('Kei');
  await kei.button(say('Join')).click();
  await expect(ann.page.locator('#roster li bdi')).toHaveText(['Ann', 'Kei']);

  await ann.button('Howdy!').click();
  await expect(kei.page.locator('.bubble')).toHaveText(say('Howdy!'));
  await expect(ann.page.locator('.bubble')).toHaveText('Howdy!');
  expect((await kei.page.locator('#app').innerText()).replace(code, '').match(/[a-z]{4,}/gi)).toBeNull();

  await ann.page.locator('.roster .entry').nth(1).click();
  await ann.button('Remove').click();
  await expect(ann.page.getByRole('heading', { name: 'Remove Kei?' })).toBeVisible();
  await ann.button('Remove').click();
  await expect(kei.page.locator('.door-frame [role=alert]')).toHaveText(/^[^a-z]+$/i);
});

/** Makes a daily run and a track by the same presses, and then a room. */
async function makeThings(arcade, language) {
  const { page } = arcade;
  const made = {};
  await arcade.context.addInitScript(() => (Date.now = () => Date.UTC(2026, 2, 10, 12)));
  await inLanguage(arcade, language, async () => {
    await arcade.open('#/daily/pairs');
    await expectLanguage(arcade, language);
    await arcade.play();
    await pairsPlayer(arcade).finish();
    await openLastRun(arcade);
    made.run = String(await downloadFrom(page, arcade.button('Save file')));
    await go(arcade, '#/editor');
    await arcade.button('Crates').click();
    await arcade.button('Look').click();
    await page.getByRole('textbox').fill('Iğdır ring');
    await page.getByRole('textbox').blur();
    await arcade.advance(2000, 200);
    await expect.poll(async () => labelOf((await draftCodes(arcade))[0] ?? '')?.name).toBe('Iğdır ring');
    [made.track] = await draftCodes(arcade);
    await go(arcade, '#/room');
    await page.getByLabel('Nickname').fill('Işık');
    await arcade.button('Create room').click();
    made.room = await page.locator('#room-code').textContent();
  });
  return made;
}

// Turkish has capitals of its own, German another decimal sign, and Arabic its own figures.
for (const [locale, language] of [
  ['tr-TR', 'en'],
  ['de-DE', 'de'],
  ['ar-EG', 'en'],
]) {
  test(`L3: a run, a track and a room code from ${locale} are the same in English @full`, async ({ newFriend }) => {
    const [maker, reader] = [await newFriend({ locale, realTime: false }), await newFriend({ realTime: false })];
    const { room, ...made } = await makeThings(maker, language);
    expect(await makeThings(reader, 'en')).toMatchObject(made);

    const { page } = reader;
    await go(reader, '#/records');
    await uploadTo(page, reader.button('Open file'), made.run);
    await expect(page.locator('#verdict')).toContainText('Score confirmed');
    await go(reader, `#/track/${made.track}`);
    await expect(page.locator('#track-name')).toHaveText('Iğdır ring');
    await go(reader, `#/room/${room}`);
    await reader.button('Join').click();
    await expect(maker.page.locator('#roster li')).toHaveCount(2);
  });
}
