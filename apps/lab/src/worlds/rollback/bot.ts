import { createRandom } from '@sundown/core';
import type { Scramble } from './rules.ts';

/** A player who sees only its own page. Now and then it picks a coin, and between those it holds its heading. */
export function createBot(player: number, seen: Scramble, steer: (heading: number) => void) {
  const random = createRandom(player, 'bot');
  let [thinksAt, wanted] = [0, -1];
  return (now: number) => {
    if (now < thinksAt) return;
    thinksAt = now + random.int(90, 240);
    const { x } = seen.players[player];
    const nearest = seen.coins.toSorted((first, second) => Math.abs(first.x - x) - Math.abs(second.x - x));
    const kept = random.chance(0.85) ? nearest.find(({ coin }) => coin === wanted) : undefined;
    const target = kept ?? nearest[random.chance(0.6) ? 0 : 1];
    wanted = target.coin;
    steer(Math.abs(target.x - x) < 10 ? 0 : Math.sign(target.x - x));
  };
}
