import { readFile } from 'node:fs/promises';
import { GAMES } from '../../apps/arcade/src/games/index.ts';

export const GAME_IDS = GAMES.map(({ id }) => id);

export const PARTY_GAMES = GAMES.filter(({ options }) => options[0].choices[0].value === 'party');

/** False for all party games but the first. They share so much that a slow test of each is left to the full run. */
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
  const { history } = JSON.parse((await storedData(arcade.page))['sundown:profile']);
  await go(arcade, `#/replay/${history.at(-1).id}`);
}
