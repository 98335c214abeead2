import { randomInt } from 'node:crypto';
import { utcDate } from '../../apps/arcade/src/protocol/boards/weeks.ts';
import { trialOf } from '../../apps/arcade/src/testing/runs.ts';
import { clientOf } from '../../apps/server/src/boards/testing/api.ts';
import { expect } from './arcade.ts';
import { dailyRaceOf, tokenOf } from './boards.ts';
import { tapOrClick } from './devices.ts';
import { forgiveMissingFiles } from './offline.ts';
import { go } from './visits.ts';

const RIVALS = 13;

/** Walks through the boards, a group and their settings. `say` gives the page's words for English ones. */
export async function tourBoards(arcade, look, { name, rivals = [name], say = (english) => english }) {
  const { page, contextOptions } = arcade;
  const { ask, join } = clientOf(contextOptions.baseURL);
  const choose = (target) => tapOrClick(arcade, target);
  const press = (english) => choose(arcade.button(say(english)).last());
  // Every tour uses one server, which takes no drive twice.
  const newDrive = (kind) => trialOf(randomInt(2 ** 31), kind);

  async function see(screen, selector) {
    await page.locator(selector).first().waitFor();
    await arcade.loaded();
    await look(screen);
  }

  async function peek(screen, open) {
    await open;
    await see(screen, 'dialog');
    await page.keyboard.press('Escape');
    await expect(page.locator('dialog')).toHaveCount(0);
  }

  const tokens = [];
  for (let index = 0; index < RIVALS; index++) tokens.push((await join(rivals[index % rivals.length])).token);
  const { code } = await ask('createGroup', { token: tokens[0], body: { name } });
  for (const [index, token] of tokens.entries()) {
    if (index > 0) await ask('sendRun', { token, body: newDrive(index % 3 ? 'drifter' : 'plain') });
    if (index >= 4) continue;
    await ask('joinGroup', { token, code });
    const date = utcDate(Date.now());
    await ask('sendDailyTry', { token, date, body: dailyRaceOf(date, index + 1) });
  }

  await go(arcade, '#/settings');
  await peek('moving here', press('Move here by a code'));
  await go(arcade, '#/boards/pairs/solo/expert');
  await see('an empty board', '#ranking');
  await go(arcade, `#/group/${code}`);
  await see('an invitation to a group', '.boards-blank .primary');
  await press('Join group');
  await see('the consent', '.terms');
  await page.getByRole('textbox').fill(name);
  await press('Agree and join');
  await see('a group', '#daily-day');
  await peek('a group’s link', press('Invite'));
  await peek('leaving a group', press('Leave'));

  await ask('sendRun', { token: await tokenOf(arcade), body: newDrive('novice') });
  await ask('sendRun', { token: tokens[0], body: newDrive('drifter') });
  await go(arcade, '#/boards/rally/trial/red-canyon');
  await see('a group’s board', '.podium');
  await press('Previous group');
  await see('a board', '.ranking h2');
  await choose(page.locator('.podium button').first());
  await see('an entry', '.entry-card');
  await peek('a report', press('Report'));
  await peek('a new group', press('New group'));
  await go(arcade, '#/');
  await see('beaten', '#beaten');
  await go(arcade, '#/settings');
  await page.locator('#boards-settings').scrollIntoViewIfNeeded();
  await see('a player’s settings', '.board-player');
  await peek('moving away', press('Move to another device'));
  await go(arcade, '#/entry/999999999');
  await see('a missing entry', '.boards-blank [role=alert]');
  for (const token of [...tokens, await tokenOf(arcade)]) await ask('deleteMe', { token });
  forgiveMissingFiles(arcade);
}
