import { positive, whole } from '../check.ts';
import { checkActions, DEFAULT_STEP, type Action } from './action.ts';
import { differences, packNumbers, runningSums, unpackNumbers } from './bytes.ts';

const FORMAT = 65;

/** The length of a step is stored in whole microseconds, rounded up. */
const startOf = (step: number, microseconds: number) => Math.floor((step * microseconds) / 1000);

/** A log as bytes that deflate to two or three an action. Give the session's `step` if it is not the default. */
export function encodeActions(actions: readonly Action[], step = DEFAULT_STEP): Uint8Array<ArrayBuffer> {
  checkActions(actions, positive('step', step));
  const microseconds = Math.ceil(step * 1000);
  // One column after another puts like next to like.
  return packNumbers(FORMAT, [
    actions.length,
    microseconds,
    ...differences(actions.map((action) => action.step)),
    ...actions.map((action) => whole('at', action.at - startOf(action.step, microseconds))),
    ...actions.map((action) => action.player),
    ...actions.map((action) => action.type),
    ...actions.map((action) => action.value),
  ]);
}

/** Throws if the bytes are damaged, cut short or something else. */
export function decodeActions(bytes: Uint8Array): Action[] {
  return unpackNumbers(FORMAT, 'action log', bytes, (take) => {
    const [count, microseconds] = take(2);
    const [gaps, offsets, players, types, values] = Array.from({ length: 5 }, () => take(count));
    const actions = runningSums(gaps).map((step, index) => ({
      step,
      at: startOf(step, microseconds) + offsets[index],
      player: players[index],
      type: types[index],
      value: values[index],
    }));
    checkActions(actions, microseconds / 1000);
    return actions;
  });
}
