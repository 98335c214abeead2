// Tin Cans: shoot the cans before they come down. These are the rules, which need no browser.
import { createFireRates, createLedger, createRandom, createSnapshots, createTimers, streakBonus } from '@sundown/core';
import type { Action, Rules } from '@sundown/core';
import { addEntity, createWorld, removeEntity } from 'bitecs';

export const LANES = 3;
export const ROUND = 20_000;
export const FLIGHT = 1400;
/** The type of our one action. Its value is the lane to fire at, from 1, or 0 to let go. */
export const AIM = 0;

function start({ tossEvery }: { tossEvery: number }, seed: number) {
  const world = createWorld();
  const random = createRandom(seed);
  const timers = createTimers(world);
  const guns = createFireRates(world);
  const ledger = createLedger({ lines: ['hits', 'streaks', 'misses'] });
  /** Each can's lane, oldest first. A can's timer is its flight. */
  const cans = new Map<number, number>();
  const thrower = addEntity(world);
  const gun = addEntity(world);
  /** All that changes and is not in a tool, so that a snapshot holds the whole game. */
  const state = { lane: 0, now: 0, cans, ledger, random };
  const snapshots = createSnapshots(world, { name: 'tin-cans 1', state });

  timers.add(thrower, { duration: tossEvery, repeat: true });
  guns.add(gun, { interval: 250 });

  function drop(can: number) {
    cans.delete(can);
    removeEntity(world, can);
  }

  function tossCans(dt: number) {
    for (const { entity, age } of timers.update(dt)) {
      if (entity === thrower) {
        const can = addEntity(world);
        cans.set(can, random.int(1, LANES));
        timers.add(can, { duration: FLIGHT, elapsed: age });
      } else {
        drop(entity);
        ledger.endStreak();
      }
    }
  }

  function shoot() {
    const { lane } = state;
    const [can] = [...cans].find(([, canLane]) => canLane === lane) ?? [];
    if (can === undefined) {
      ledger.endStreak();
      return { lane, points: ledger.add('misses', -50) };
    }
    drop(can);
    const bonus = streakBonus(ledger.extendStreak(), { each: 10, most: 100 });
    return { lane, points: ledger.add('hits', 100) + ledger.add('streaks', bonus) };
  }

  function advanceTo(time: number) {
    const dt = Math.max(time - state.now, 0);
    state.now += dt;
    tossCans(dt);
    return guns.update(dt).map(shoot);
  }

  function step(actions: readonly Action[], time: number) {
    const shots = [];
    for (const { type, at, value } of actions) {
      // The session logs pauses and stalls as actions too.
      if (type !== AIM) continue;
      // For a command in the middle of a step: update to its time, then give it.
      shots.push(...advanceTo(at));
      state.lane = value;
      if (value > 0) guns.press(gun);
      else guns.release(gun);
    }
    return [...shots, ...advanceTo(time)];
  }

  const result = () => (state.now < ROUND ? undefined : { score: ledger.total, bestStreak: ledger.bestStreak });
  return { step, result, snapshots, cans, ledger, Timer: timers.Timer };
}

export const tinCans = { id: 'tin-cans', rulesVersion: 1, start } satisfies Rules;
