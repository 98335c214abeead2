import type { Columns } from '../world/tool.ts';
import type { Racer } from './racer.ts';

/** Divides a finisher's time, exactly, into a key under 1. */
const LONGEST_TIME = 0x100_0000_0000;
const DIGITS = 0x1_0000;
/** Mending gives up once it has cost about as much as the radix sort: `DIGITS` moves, and this many a racer. */
const MOVES_A_RACER = 32;

/**
 * Keeps racers in order and writes their places, in linear time and without allocating. From one step to the next
 * few places change, so it mends the last order; when too many do, it sorts afresh by radix.
 */
export function createStandings(Racer: Columns<Racer>, entities: readonly number[]) {
  const { finished, retired, time, passed, distance, place, lap } = Racer;
  let order = new Int32Array(0);
  let spare = order;
  let counts: Int32Array | undefined;
  /** By entity. Never negative, and the lower is ahead. */
  let keys = new Float64Array(0);
  /** The same by slot of `order`, so that mending reads neighbours in memory. */
  let mended = keys;

  /** Returns false if a racer has come or gone. */
  function isCurrent(): boolean {
    if (order.length !== entities.length) return false;
    for (let index = 0; index < order.length; index++) if (lap[order[index]] === 0) return false;
    return true;
  }

  function writeKeys(checkpoints: number) {
    for (let index = 0; index < entities.length; index++) {
      const entity = entities[index];
      if (finished[entity]) keys[entity] = time[entity] / LONGEST_TIME;
      else if (retired[entity]) keys[entity] = checkpoints + 2;
      else keys[entity] = checkpoints - passed[entity] + distance[entity] / (distance[entity] + 100);
    }
  }

  function mend(): boolean {
    let budget = DIGITS + MOVES_A_RACER * order.length;
    for (let index = 0; index < order.length && budget > 0; index++) {
      const entity = order[index];
      const key = keys[entity];
      let slot = index;
      for (; slot > 0; slot--) {
        const ahead = mended[slot - 1];
        if (ahead < key || (ahead === key && order[slot - 1] < entity)) break;
        order[slot] = order[slot - 1];
        mended[slot] = ahead;
      }
      order[slot] = entity;
      mended[slot] = key;
      budget -= index - slot;
    }
    return budget > 0;
  }

  // Numbers of 0 or more are in the order of their bits. Starting from the order of ids settles ties.
  function sortAfresh() {
    const digits = new Uint16Array(keys.buffer);
    const starts = (counts ??= new Int32Array(DIGITS + 1));
    for (let entity = 0, index = 0; entity < lap.length; entity++) if (lap[entity] > 0) order[index++] = entity;
    for (let digit = 0; digit < 4; digit++) {
      starts.fill(0);
      for (let index = 0; index < order.length; index++) starts[digits[4 * order[index] + digit] + 1]++;
      for (let value = 1; value < DIGITS; value++) starts[value] += starts[value - 1];
      for (let index = 0; index < order.length; index++)
        spare[starts[digits[4 * order[index] + digit]]++] = order[index];
      [order, spare] = [spare, order];
    }
  }

  /** `checkpoints` counts those of all laps. */
  return function rank(checkpoints: number): Int32Array {
    if (!isCurrent()) {
      order = Int32Array.from(entities);
      spare = order.slice();
      keys = new Float64Array(lap.length);
      mended = new Float64Array(order.length);
    }
    writeKeys(checkpoints);
    if (!mend()) sortAfresh();
    for (let index = 0; index < order.length; index++) {
      const entity = order[index];
      const shared = index > 0 && keys[entity] === keys[order[index - 1]] && finished[entity] + retired[entity] > 0;
      place[entity] = shared ? place[order[index - 1]] : index + 1;
    }
    return order;
  };
}
