import { createRandom } from '../index.ts';
import { canonicalJson, firstDifference } from '../replay/canonical-json.ts';
import { packNumbers, unpackNumbers } from '../replay/bytes.ts';

const codesOf = (state) => [...new TextEncoder().encode(canonicalJson(state))];

/** The simplest `Snapshots` there can be: of a record of JSON data. */
export const plainSnapshots = (state) => ({
  take: () => JSON.parse(JSON.stringify(state)),
  restore: (snapshot) => void Object.assign(state, JSON.parse(JSON.stringify(snapshot))),
  hash: (snapshot) => codesOf(snapshot).reduce((hash, code) => (Math.imul(hash, 31) + code) >>> 0, 7),
  encode: (snapshot) => packNumbers(1, [codesOf(snapshot).length, ...codesOf(snapshot)]),
  decode: (bytes) =>
    unpackNumbers(1, 'snapshot', bytes, (take) => JSON.parse(String.fromCharCode(...take(take(1)[0])))),
  difference(first, second) {
    const found = firstDifference(first, second, 'state');
    return found && `${found.path}: ${canonicalJson(found.first)} and ${canonicalJson(found.second)}`;
  },
});

const MOVE = 0;
export const HORN = 1;
export const move = (value, player = 0) => ({ player, type: MOVE, value });
export const horn = (value = 1, player = 0) => ({ player, type: HORN, value });

/** Each walker goes at the speed last given, and passes a gate at every 100. Every action leaves its trace. */
export const walkers = {
  id: 'walkers',
  rulesVersion: 1,
  start({ players = 2, length = Infinity, goal = Infinity } = {}, seed = 0) {
    const state = { time: 0, trace: seed % 1000, speeds: Array(players).fill(0), places: Array(players).fill(0) };
    const game = {
      state,
      stepsRun: 0,
      snapshots: plainSnapshots(state),
      step(actions, time) {
        const events = [];
        game.stepsRun++;
        state.time = time;
        for (const { player, type, value, at } of actions) {
          state.trace = (state.trace * 31 + at + type + value) % 1_000_003 || 0;
          if (type === MOVE) state.speeds[player] = value;
          if (type === HORN) events.push({ type: 'horn', player, value, at });
        }
        for (const [player, place] of state.places.entries()) {
          const gate = Math.floor((state.places[player] += state.speeds[player]) / 100);
          if (gate > Math.floor(place / 100)) events.push({ type: 'gate', player, gate, time });
        }
        return events;
      },
      result: () =>
        state.time >= length || Math.max(...state.places) >= goal
          ? { places: [...state.places], trace: state.trace }
          : undefined,
    };
    return game;
  },
};

/** A log of `steps` steps, in which two walkers change speed now and then. */
export function randomLog(seed, steps, chance = 0.1) {
  const random = createRandom(seed);
  return Array.from({ length: steps }, (_, step) => step)
    .filter(() => random.chance(chance))
    .map((step) => ({ step, at: step * 8 + random.int(0, 7), ...move(random.int(0, 9), random.int(0, 1)) }));
}
