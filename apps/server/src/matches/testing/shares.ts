import { PEOPLE } from '@sundown/arcade/testing/people';
import { games, openRoom } from './play.ts';

/** The share of the wins that the second of two pages takes, on seeds 1 to `count`. They swap seats, and a tie is split. */
export function secondsShare(id, settings, count, delay = 300) {
  const { night } = games.find((game) => game.id === id);
  let wins = 0;
  for (let seed = 1; seed <= count; seed++) {
    const table = openRoom(seed);
    const seat = seed % 2;
    for (const own of seat ? settings : settings.toReversed()) table.join({ person: PEOPLE[id](delay), ...own });
    table.begin(id);
    const { result, seats } = table.finish();
    const places = night.places(result, seats);
    wins += (1 + Math.sign(places[1 - seat] - places[seat])) / 2;
  }
  return wins / count;
}
