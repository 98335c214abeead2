import { createRandom } from '@sundown/core';
import type { Setup } from '../../contract.ts';
import { heatCount, MOST_AT_ONCE, type RallyOptions } from './world/options.ts';

/**
 * The seats of each heat of a game's race number `round`, from 0. All race at once, unless the options say that they share
 * a screen and there are too many for it. Each race has a new draw, which deals out the people and then the computers.
 */
export function drawHeats({ options, seats, seed }: Setup<RallyOptions>, round: number): number[][] {
  const all = [...seats.keys()];
  const people = all.filter((seat) => !seats[seat].computer);
  const count = people.length > MOST_AT_ONCE ? heatCount(options) : 1;
  const dealt = [...createRandom(seed, `heats ${round}`).shuffle(people), ...all.filter((seat) => seats[seat].computer)];
  return Array.from({ length: count }, (_, heat) => all.filter((seat) => dealt.indexOf(seat) % count === heat));
}
