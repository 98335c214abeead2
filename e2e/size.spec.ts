import { statSync } from 'node:fs';
import { GAMES } from '../apps/arcade/src/games/index.ts';
import { TAGS } from '../apps/arcade/src/messages/languages.ts';
import { expect, test } from './support/arcade.ts';
import { offlineCopy } from './support/offline.ts';
import { sayIn } from './support/words.ts';

const BUDGETS = { lobby: 320_000, game: 500_000, offline: 6_000_000 };
const HEAVIEST = ['fr', 'ja'];

/** The bodies of all that the browser has asked for so far, finished or not, as they were sent. */
async function transferred(requests) {
  const sizes = await Promise.all(requests.map(async (request) => (await request.sizes()).responseBodySize));
  return sizes.reduce((sum, size) => sum + size, 0);
}

/** The budgets are for a system that has a Japanese font. On one that has none, ours comes on top, and is reported. */
async function checkTransfer(name, arcade, requests, target) {
  await arcade.page.evaluate(() => document.fonts.ready);
  const counted = requests.filter((request) => !isMusic(request.url()));
  const bytes = await transferred(counted);
  expect(bytes, name).toBeGreaterThan(0);
  const fallback = await transferred(counted.filter((request) => isFallbackFont(request.url())));
  check(name, bytes - fallback, target);
  if (fallback > 0) report(`${name}, with no Japanese font in the system`, bytes, target);
}

const isFallbackFont = (url) => /\/japanese-.*woff2$/.test(url);

const isMusic = (url) =>
  ['town', ...GAMES.map(({ id }) => id)].some((theme) => url.includes(`/${theme}-`) && url.endsWith('.ogg'));

function report(name, bytes, target) {
  console.log(`${String(bytes).padStart(8)} of ${target} bytes: ${name}${bytes > target ? ' (MISSED)' : ''}`);
}

function check(name, bytes, target) {
  report(name, bytes, target);
  expect.soft(bytes, name).toBeLessThanOrEqual(target);
}

for (const language of TAGS) {
  for (const { id } of GAMES) {
    const isQuick = language === 'en' || (id === 'rally' && HEAVIEST.includes(language));
    test(`the lobby, and then ${id}, load within their budgets in ${language}${isQuick ? '' : ' @full'}`, async ({
      arcade,
    }) => {
      const asked = [];
      arcade.page.on('request', (request) => request.url().startsWith('http') && asked.push(request));
      await arcade.open(`?lang=${language}`);
      await arcade.expectScreen('lobby');
      await checkTransfer(`the lobby in ${language}`, arcade, asked, BUDGETS.lobby);

      await arcade.page.locator(`a[href="#/${id}"]`).click();
      await expect(arcade.button(sayIn(language)('Play'))).toBeEnabled();
      await checkTransfer(`the lobby and ${id} in ${language}`, arcade, asked, BUDGETS.game);
    });
  }
}

test.describe(() => {
  test.use({ contextOptions: { serviceWorkers: 'allow' } });

  test('the offline copy is within its budget, and has one audio format', async ({ arcade }) => {
    await arcade.open();
    const files = [...(await offlineCopy(arcade.page)), '/sw.js'];
    expect(files.filter((file) => file.endsWith('.mp3'))).toEqual([]);
    const bytes = files.reduce((sum, file) => sum + statSync(`dist${file}`).size, 0);
    check('the whole site, as stored', bytes, BUDGETS.offline);
  });
});
