import { PEOPLE } from '@sundown/arcade/testing/people';
import { createRandom } from '@sundown/core';
import { test } from 'vitest';
import { expectAgreement } from './testing/checks.ts';
import { games, openRoom } from './testing/play.ts';
import { cardPlayer, gunslinger } from './testing/refereed.ts';

const HOUR = 3_600_000;
const QUICK = ['bank-job'];

const set = (field) => [(page) => (page[field] = true), (page) => (page[field] = false)];
/** How each begins, and how it ends. */
const MISHAPS = [
  set('isBlocked'),
  set('isHidden'),
  set('isFrozen'),
  [(page) => page.drop(), (page) => page.connect()],
  [(page) => page.drop(), (page) => page.reload()],
  [(page) => page.reload(), (page) => page.reload()],
  [(page) => page.connect(), (page, random) => (page.ping = random.int(10, 400))],
];

function personFor(id, delay) {
  if (id === 'pairs') return cardPlayer(delay);
  return id === 'quick-draw' ? gunslinger([delay, delay + 20]) : { person: PEOPLE[id](delay) };
}

async function playThroughMishaps({ id, room }, seed) {
  const random = createRandom(seed, 'mishaps');
  const table = openRoom(seed);
  const link = () => ({ ping: random.int(10, 300), jitter: random.int(0, 60), skew: random.between(-HOUR, HOUR) });
  const person = () => personFor(id, random.pick([250, 350, 450]));
  table.join({ ...link(), ...person(), friend: random.chance(0.3) ? 'Friend' : undefined });
  for (let more = random.int(1, 2); more > 0; more--) table.join({ ...link(), ...person() });
  table.join({ ...link(), isWatcher: true });
  const options = Object.fromEntries(Object.entries(room.offers).map(([key, values]) => [key, random.pick(values)]));
  // A cup takes as long as four races.
  if (options.mode === 'cup' && random.chance(0.8)) options.mode = 'race';
  table.begin(id, { ...options, computers: random.int(0, 2) });

  const ends = new Map();
  while (!table.simulation.result()) {
    table.run(2 * random.int(50, 1500));
    const page = random.pick(table.pages);
    if (ends.has(page)) {
      ends.get(page)(page, random);
      ends.delete(page);
    } else if (random.chance(0.5)) {
      const [begin, end] = random.pick(MISHAPS);
      begin(page);
      ends.set(page, end);
    }
  }
  for (const [page, end] of ends) end(page, random);
  table.finish();
  await expectAgreement(table);
}

const cases = process.env.FULL
  ? Array.from({ length: 200 }, (_, seed) => ({ seed, game: games[seed % games.length] }))
  : QUICK.map((id, seed) => ({ seed, game: games.find((game) => game.id === id) }));

test.each(cases)(
  '$game.id on seed $seed, with delay, stalls, drops and reloads, ends the same everywhere',
  ({ game, seed }) => playThroughMishaps(game, seed),
);
