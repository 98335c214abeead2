import { isSameController, type Controller } from '../../../input/controller.ts';
import { KEY_SETS, keysFor } from '../../../input/key-sets.ts';
import { listenToPresses } from '../../../input/presses.ts';
import { turnOf } from '../rules/table.ts';
import type { PairsPlay } from '../view/display.ts';

const ARROWS = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown' };

/** The one thing that may move and turn cards now. Undefined if anything may: for someone alone, or who has not joined by a press. */
export function controllerToMove(play: PairsPlay): Controller | undefined {
  const controller = play.controllerOf(turnOf(play.simulation.table));
  return play.shown.length > 1 && controller?.kind !== 'usual' ? controller : undefined;
}

export const takesPointer = (play: PairsPlay) => (controllerToMove(play)?.kind ?? 'touch') === 'touch';

/** Whether a key that is in nobody's set, such as Home or Enter, counts now. */
export function takesKey(play: PairsPlay, code: string): boolean {
  const controller = controllerToMove(play);
  return !controller || (controller.kind === 'keys' && keysFor(controller.set, 'action').includes(code));
}

interface Cursor {
  /** As that key would. `wraps` goes on into the next row, for a set of keys that has no up and down. */
  move(key: string, wraps: boolean): void;
  pick(event: Event): void;
}

/** Lets the person to move work the cursor with their own keys or pad, and keeps everyone else's from it. Returns the way to stop. */
export const listenToOwnControllers = (play: PairsPlay, cursor: Cursor) =>
  listenToPresses(({ controller, role, isRepeat }, event) => {
    const owner = play.shown.find((seat) => isSameController(play.controllerOf(seat), controller));
    if (owner === undefined) return controllerToMove(play) !== undefined;
    if (play.shown.length > 1 && owner !== turnOf(play.simulation.table)) return true;
    const wraps = controller.kind === 'keys' && !KEY_SETS[controller.set].up;
    if (role in ARROWS) cursor.move(ARROWS[role as keyof typeof ARROWS], wraps);
    else if (role === 'action' && !isRepeat) cursor.pick(event);
    return true;
  });
