import { randomInt } from 'node:crypto';
import { labelOf } from '../../apps/arcade/src/games/rally/custom/label.ts';
import { ring } from '../../apps/arcade/src/games/rally/testing/codes.ts';
import { trialOf } from '../../apps/arcade/src/testing/runs.ts';
import { clientOf } from '../../apps/server/src/boards/testing/api.ts';
import { expect } from './arcade.ts';
import { tapOrClick } from './devices.ts';
import { forgiveMissingFiles } from './offline.ts';
import { go } from './visits.ts';

/** A new player finishes a track and publishes it. Gives their token. */
export async function publishAs(nickname, code, { ask, join }) {
  const { token } = await join(nickname);
  // A server takes no drive twice.
  await ask('sendRun', { token, body: trialOf(randomInt(2 ** 31), 'plain', code) });
  await ask('publishTrack', { token, track: labelOf(code).key, body: { code } });
  return token;
}

/** Walks through the gallery, a track's card in the setup, and their dialogs. `say` gives the page's words for English ones. */
export async function tourTracks(arcade, look, { name, say = (english) => english }) {
  const { page, contextOptions } = arcade;
  const server = clientOf(contextOptions.baseURL);
  const choose = (role, english) =>
    tapOrClick(arcade, page.getByRole(role, { name: say(english), exact: true }).last());

  async function see(screen, selector) {
    await page.locator(selector).first().waitFor();
    await arcade.loaded();
    await look(screen);
  }

  async function peek(screen, button, selector = 'dialog') {
    await choose('button', button);
    await see(screen, selector);
    await page.keyboard.press('Escape');
    await expect(page.locator(selector)).toHaveCount(0);
  }

  await go(arcade, '#/gallery');
  await see('an empty gallery', '.gallery .boards-blank');
  await go(arcade, '#/');
  const token = await publishAs(name, ring({ name, size: randomInt(60) }), server);
  await go(arcade, '#/gallery');
  await see('the gallery', '.gallery-card');
  await peek('reporting a track', 'Report');
  await choose('link', 'Race');
  await see('a track’s card', '.track-medals li');
  await peek('your tracks', 'Your tracks');
  await choose('button', 'Edit');
  await arcade.expectScreen('editor');
  await choose('button', 'Crates');
  await choose('button', 'Share');
  await peek('publishing', 'Publish', '.publish .primary');
  await server.ask('deleteMe', { token });
  forgiveMissingFiles(arcade);
}
