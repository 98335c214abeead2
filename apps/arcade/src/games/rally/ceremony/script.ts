import { ease, tween } from '@sundown/core';
import { pointsFor } from '../rules/results/cup.ts';
import { type Medal, MEDALS, type RallyResult, rowOf } from '../rules/results/result.ts';
import { seatOf } from '../rules/world/entrants.ts';
import type { RallySetup } from '../view/common/race-frame.ts';

/** Milliseconds. */
const LASTS = { opening: 1100, race: 1300, mention: 1700, runnerUp: 2500, suspense: 2000, champion: 5200 };
const COUNT = { duration: 850, ease: ease.inOutSine };

/** A driver who is called by name. */
export interface Call {
  kind: 'call';
  seat: number;
  place: number;
  points: number;
  metal: Medal | undefined;
}

type Part = { kind: 'opening' | 'suspense' } | { kind: 'race'; index: number } | Call;

/** A part of the ceremony, and the time at which it starts. */
export type Beat = Part & { at: number };

function lengthOf(part: Part): number {
  if (part.kind !== 'call') return LASTS[part.kind];
  return LASTS[part.metal === 'gold' ? 'champion' : part.metal ? 'runnerUp' : 'mention'];
}

/**
 * What happens when: each race's points, then from the last place up whoever has a trophy or plays at this screen.
 * Equal places get equal trophies, and a cup without points gets none.
 */
export function writeScript({ races, cup }: RallyResult, setup: RallySetup) {
  const { seats, shown } = setup;
  const calls = cup!
    .map(({ place, points, ...row }): Call => {
      const metal = points > 0 ? MEDALS.at(place - 1) : undefined;
      return { kind: 'call', seat: seatOf(seats, row), place, points, metal };
    })
    .filter(({ seat, metal }) => metal ?? shown.includes(seat))
    .reverse();
  const champions = calls.filter(({ metal }) => metal === 'gold');
  const parts: Part[] = [
    { kind: 'opening' },
    ...races.map((_, index) => ({ kind: 'race' as const, index })),
    ...calls.filter((call) => !champions.includes(call)),
    ...(champions.length > 0 ? [{ kind: 'suspense' as const }, ...champions] : []),
  ];
  let length = 0;
  const beats = parts.map((part): Beat => {
    const at = length;
    length += lengthOf(part);
    return { ...part, at };
  });
  const counts = beats.filter((beat) => beat.kind === 'race');

  return {
    beats,
    calls: beats.filter((beat) => beat.kind === 'call'),
    length,
    beatAt: (time: number) => beats.findLast(({ at }) => at <= time)!,
    /** A seat's points as they are counted up, and so no whole number. */
    pointsAt: (seat: number, time: number) =>
      counts.reduce(
        (sum, { index, at }) => sum + pointsFor(rowOf(races[index].rows, seats[seat])) * tween(time - at, COUNT),
        0,
      ),
  };
}

export type Script = ReturnType<typeof writeScript>;
