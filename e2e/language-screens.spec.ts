// L1: every toured screen, on a small phone with larger text, in each language and in the longer pseudo-language.
// With SCREENSHOTS=<folder> it also saves a picture of each, without the 3D scene, for a second reader.
import { TAGS } from '../apps/arcade/src/messages/languages.ts';
import { expect } from './support/arcade.ts';
import { findLayoutFaults, resize } from './support/layout.ts';
import {
  clearBrowserCache,
  forgiveLookingForServer,
  offlineCopy,
  test,
  untilLanguageIsKept,
} from './support/offline.ts';
import { arriveAsVeteran, NICKNAME, TOURS } from './support/tours.ts';
import { inLanguage } from './support/words.ts';

const PHONE = { width: 360, height: 640 };
const PSEUDO = 'en-XA';
const QUICK = ['town in de', 'pairs in ja'];
const { SCREENSHOTS } = process.env;

test.use({ viewport: PHONE, hasTouch: true });

/** Runs in the page. Gives the letters on it that are drawn no differently without our fonts. */
async function findMissingLetters() {
  const letters = [...new Set(document.getElementById('app').innerText.match(/\p{L}/gu))];
  const pen = new OffscreenCanvas(24, 24).getContext('2d', { willReadFrequently: true });
  function draw(letter, font) {
    pen.reset();
    pen.font = font;
    pen.fillText(letter, 0, 18);
    return pen.getImageData(0, 0, 24, 24).data.join();
  }
  const ours = '600 20px "Barlow Condensed", monospace';
  await document.fonts.load(ours, letters.join(''));
  await document.fonts.ready;
  return letters.filter((letter) => draw(letter, ours) === draw(letter, '600 20px monospace'));
}

/** Runs in the page. Gives the words in Latin letters that a line break cuts in two, players' names aside. */
function findBrokenWords(nickname) {
  const broken = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (text.parentElement.closest('.unseen, svg, bdi, [translate=no]')) continue;
    for (const { 0: word, index } of text.data.matchAll(/(?<!\p{L})\p{Script=Latin}{2,20}(?!\p{L})/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => top));
      if (lines.size > 1) broken.push(word);
    }
  }
  return broken.filter((word) => !nickname.includes(word));
}

function lookAt(arcade, language, tour) {
  let count = 0;
  return async (screen) => {
    const { page } = arcade;
    // Our fonts are not meant to have the pseudo-language's letters.
    if (language !== PSEUDO) expect.soft(await page.evaluate(findMissingLetters), `letters of ${screen}`).toEqual([]);
    await resize(arcade, PHONE);
    expect.soft(await page.evaluate(findLayoutFaults), `${screen} in ${language}`).toEqual([]);
    if (language !== PSEUDO)
      expect.soft(await page.evaluate(findBrokenWords, NICKNAME), `words of ${screen}`).toEqual([]);
    const name = `${tour} ${String(++count).padStart(2, '0')} ${screen}`.replaceAll(/\W+/g, '-');
    if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/${language}/${name}.png` });
  };
}

for (const language of [PSEUDO, ...TAGS.filter((tag) => tag !== 'en')]) {
  for (const [name, tour] of Object.entries(TOURS)) {
    const title = `${name} in ${language}`;
    test(`L1: ${title}: nothing is cut off or missing${QUICK.includes(title) ? '' : ' @full'}`, ({ arcade }) =>
      inLanguage(arcade, language, async () => {
        await arriveAsVeteran(arcade, { largeText: true }, `?lang=${language}`);
        await tour(arcade, lookAt(arcade, language, name));
      }));
  }
}

test('the check finds a letter that our fonts lack @full', async ({ arcade }) => {
  await arcade.open('?lang=ja');
  await arcade.page
    .locator('#app a')
    .last()
    .evaluate((link) => link.append('Жß'));
  expect(await arcade.page.evaluate(findMissingLetters)).toEqual(['Ж']);
});

test.describe(() => {
  test.use({ contextOptions: { serviceWorkers: 'allow' } });

  test('L1: offline, screens that were never visited are in Japanese, with every letter @full', async ({
    arcade,
    host,
  }) => {
    await arriveAsVeteran(arcade, { largeText: true, language: 'ja' }, host.url);
    await offlineCopy(arcade.page);
    await untilLanguageIsKept(arcade.page, 'ja');
    await clearBrowserCache(arcade);
    host.stop();
    await arcade.reopen();
    await inLanguage(arcade, 'ja', async () => {
      await arcade.open(host.url);
      for (const name of ['pairs', 'editor']) await TOURS[name](arcade, lookAt(arcade, 'ja', `offline ${name}`));
    });
    forgiveLookingForServer(arcade);
  });
});
