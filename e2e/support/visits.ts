import { readFile } from 'node:fs/promises';
import { GAMES } from '../../apps/arcade/src/games/index.ts';

export const GAME_IDS = GAMES.map(({ id }) => id);

export const PARTY_GAMES = GAMES.filter(({ options }) => options[0].choices[0].value === 'party');

/** The party games share most of their code, so slow tests cover only the first unless FULL is set. */
export const isInQuickRun = (id) => !PARTY_GAMES.slice(1).some((game) => game.id === id);

/** Goes to a route as a link would, without loading the page again. */
export async function go(arcade, hash) {
  await arcade.page.evaluate(
    (target) =>
      new Promise((resolve) => {
        addEventListener('hashchange', () => setTimeout(resolve), { once: true });
        if (location.hash === target) dispatchEvent(new Event('hashchange'));
        else location.hash = target;
      }),
    hash,
  );
  await arcade.loaded();
}

/** Headless tabs are never really hidden, so the page is told that it is. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, hidden);
}

export const storedData = (page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));

/** The stored profile, or an empty object if there is none yet. */
export const profileOf = ({ page }) => page.evaluate(() => JSON.parse(localStorage.getItem('sundown:profile') ?? '{}'));

/** From now on the page's storage refuses every write, as a full one does. */
export const fillStorage = ({ page }) =>
  page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });

/** From now on both the share sheet and the clipboard fail. */
export const refuseSharing = ({ page }) =>
  page.evaluate(() => (navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error('No'))));

export async function downloadFrom(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFile(await download.path());
}

export async function uploadTo(page, button, content) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button.click()]);
  await chooser.setFiles({ name: 'file.json', mimeType: 'application/json', buffer: Buffer.from(content) });
}

/** Opens the page of the game played last. */
export async function openLastRun(arcade) {
  const { history } = await profileOf(arcade);
  await go(arcade, `#/replay/${history.at(-1).id}`);
}
