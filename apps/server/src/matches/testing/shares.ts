import { PEOPLE } from '@sundown/arcade/testing/people';
import { games, openRoom } from './play.ts';

export const FAST = { ping: 18, jitter: 2 };
export const SLOW = { ping: 230, jitter: 20 };

/**
 * Each page's share of the wins on seeds 1 to `count`, among equal people who react in `delay` ms. They move up a seat
 * each game, and a shared win is split.
 */
export function winShares(id, settings, count, delay = 300) {
  const { night } = games.find((game) => game.id === id);
  const shares = settings.map(() => 0);
  for (let seed = 1; seed <= count; seed++) {
    const table = openRoom(seed);
    const order = settings.map((_, seat) => (seat + seed) % settings.length);
    for (const index of order) table.join({ person: PEOPLE[id](delay), ...settings[index] });
    table.begin(id);
    const { result, seats } = table.finish();
    const winners = order.filter((_, seat) => night.places(result, seats)[seat] === 1);
    for (const index of winners) shares[index] += 1 / winners.length / count;
  }
  return shares;
}
