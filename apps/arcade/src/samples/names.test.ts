// Profiles and routes hold these names, so none may go. Add a release's new ones to names.txt.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { peopleIn, seatsOf } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { badgeKey, TOWN } from '../profile/model/badges.ts';
import { nameOfGood } from '../profile/good-names.ts';
import { GOODS } from '../profile/model/goods.ts';
import { loadPresentation } from '../shell/runner/presentations.ts';
import { allOptions } from '../testing/options.ts';

async function namesOf(game) {
  const presentation = await loadPresentation(game);
  return [
    ...game.options.flatMap(({ key, choices }) => choices.map(({ value }) => `option ${game.id} ${key}=${value}`)),
    ...allOptions(game).flatMap((options) =>
      presentation.controls(options, peopleIn(seatsOf(game, { options })).length).map(({ id }) => `control ${id}`),
    ),
  ];
}

test('every released option, control, badge and good is still there, at its price', async () => {
  const names = new Set([
    ...(await Promise.all(GAMES.map(namesOf))).flat(),
    ...[...GAMES, TOWN].flatMap((owner) => (owner.badges ?? []).map((badge) => `badge ${badgeKey(owner, badge)}`)),
    ...GOODS.map(({ id, price }) => `good ${id} ${price}`),
  ]);
  const released = readFileSync(new URL('names.txt', import.meta.url), 'utf8')
    .trim()
    .split(/\r?\n/);
  expect(released.filter((name) => !names.has(name))).toEqual([]);
});

test('every good has a name', () => {
  expect(GOODS.filter((good) => !nameOfGood(good))).toEqual([]);
});
