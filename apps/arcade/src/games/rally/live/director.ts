import { clamp } from '@sundown/core';
import type { RallyEvent } from '../rules/world/events.ts';
import { LAPS } from '../rules/world/lengths.ts';
import type { RaceWorld } from '../rules/world/race-world.ts';
import { findKart, hasFinished, isPersonsKart, isRacing } from '../rules/world/readouts.ts';

/** Milliseconds: a shot's least length, that before a finish, when it grows stale, and how long one chosen by hand is left alone. */
export const SHOT = { least: 5000, beforeFinish: 2000, stale: 15_000, byHand: 20_000 };
/** Milliseconds for which a hit or a finish stays worth watching. */
const AFTERMATH = 2500;
/** Metres: the gap within which two karts are fighting, and the run to the line. */
const REACH = { fight: 30, finish: 110 };
/** What makes a kart worth watching. Another must beat the one in view by `margin`. */
const WORTH = { fight: 1, person: 0.5, front: 0.3, hit: 0.8, attack: 0.6, finish: 10, stale: -0.7, margin: 0.3 };

/** Chooses whose kart a watcher's camera follows. */
export function createDirector(race: RaceWorld) {
  /** By kart, the clock at its last hit. */
  const hitAt = new Map<number, number>();
  let clock = 0;
  let cutAt = 0;
  let heldUntil = 0;

  const travelled = (kart: number) => race.Travel[kart].travelled;

  /** The winner's finish is never missed, nor a person's if it can be helped. The first to arrive comes first. */
  function finishWorth(kart: number): number {
    const { place, time } = race.timing.Racer;
    const isNear = isRacing(race, kart) && LAPS * race.track.length - travelled(kart) < REACH.finish;
    const isDue = isNear || (hasFinished(race, kart) && race.state.time - time[kart] < AFTERMATH);
    return isDue && (place[kart] === 1 || isPersonsKart(race, kart)) ? WORTH.finish - place[kart] : 0;
  }

  /** A fight is seen from behind, so it counts for the kart that chases. */
  function worthOf(kart: number): number {
    if (!isRacing(race, kart)) return finishWorth(kart) || -Infinity;
    const gaps = race.kartsRacing().map((other) => travelled(other) - travelled(kart));
    const gap = Math.min(...gaps.filter((ahead) => ahead > 0));
    const isAttacking = race.ropes().some((rope) => race.Rope[rope].owner === kart);
    return (
      finishWorth(kart) ||
      WORTH.fight * clamp(1 - gap / REACH.fight, 0, 1) +
        WORTH.front / race.timing.Racer.place[kart] +
        WORTH.person * Number(isPersonsKart(race, kart)) +
        WORTH.hit * Number(clock - (hitAt.get(kart) ?? -Infinity) < AFTERMATH) +
        WORTH.attack * Number(isAttacking)
    );
  }

  return {
    /** The watcher has chosen a kart. */
    standBack: () => void (heldUntil = clock + SHOT.byHand),

    /** Gives the seat to follow from now on. */
    choose(followed: number, events: readonly RallyEvent[], elapsed: number): number {
      clock += elapsed;
      for (const event of events) if (event.type === 'spin') hitAt.set(event.kart, clock);
      const current = findKart(race, followed);
      const age = clock - cutAt;
      if (current === undefined || race.state.time <= 0 || clock < heldUntil || age < SHOT.beforeFinish)
        return followed;
      const others = race.karts().filter((kart) => kart !== current);
      const rival = others.reduce((one, other) => (worthOf(other) > worthOf(one) ? other : one), others[0]);
      const toBeat = worthOf(current) + WORTH.margin + (age > SHOT.stale ? WORTH.stale : 0);
      if (!(worthOf(rival) > toBeat) || (age < SHOT.least && !finishWorth(rival))) return followed;
      cutAt = clock;
      return race.Kart.seat[rival];
    },
  };
}
