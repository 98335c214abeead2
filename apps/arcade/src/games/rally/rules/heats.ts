import { createRandom } from '@sundown/core';
import { areOnline } from '../../common/seating.ts';
import type { Setup } from '../../contract.ts';
import { heatCount, MOST_AT_ONCE, type RallyOptions } from './world/options.ts';

/** All race at once, unless they share a screen, and there are too many for it. */
export const hasHeats = ({ options, seats }: Pick<Setup<RallyOptions>, 'options' | 'seats'>) =>
  heatCount(options) > 1 && !areOnline(seats) && seats.filter(({ computer }) => !computer).length > MOST_AT_ONCE;

/** The seats of each heat of a game's race number `round`, from 0. It deals out the people by lot, and then the computers. */
export function drawHeats({ options, seats, seed }: Setup<RallyOptions>, round: number): number[][] {
  const all = [...seats.keys()];
  const people = all.filter((seat) => !seats[seat].computer);
  const count = hasHeats({ options, seats }) ? heatCount(options) : 1;
  const dealt = [
    ...createRandom(seed, `heats ${round}`).shuffle(people),
    ...all.filter((seat) => seats[seat].computer),
  ];
  return Array.from({ length: count }, (_, heat) => all.filter((seat) => dealt.indexOf(seat) % count === heat));
}
