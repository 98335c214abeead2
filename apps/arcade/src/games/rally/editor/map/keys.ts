// What keys do on the map.
import { announce } from '../../../../ui/announce.ts';
import { sliceAt } from '../../tracks/course.ts';
import { type Flat, wrap } from '../../tracks/geometry.ts';
import { moveCorner } from '../model/corners.ts';
import { entryOf, isSamePart, partsOf } from '../model/parts.ts';
import { movePlaced, offsetOf } from '../model/placed.ts';
import type { Session } from '../session.ts';
import { nameOfPart } from '../words.ts';

const ARROWS: Record<string, Flat> = {
  ArrowLeft: { x: -1, z: 0 },
  ArrowRight: { x: 1, z: 0 },
  ArrowUp: { x: 0, z: -1 },
  ArrowDown: { x: 0, z: 1 },
};
/** With Shift, one metre. */
const STRIDE = 5; // m

/** Moves the selected part the way that the key points, as far as the road lets it. */
function nudge(session: Session, { x, z }: Flat) {
  const { design, road } = session.sketch.value;
  const part = session.selected.value!;
  if (part.list === 'corners') {
    const corner = design.corners[part.index];
    return session.show(moveCorner(design, part.index, { x: corner.x + x, z: corner.z + z }));
  }
  const { forwardX, forwardZ } = sliceAt(road, session.focus.value);
  const [along, across] = [x * forwardX + z * forwardZ, z * forwardX - x * forwardZ].map(Math.round);
  session.show(movePlaced(design, part, session.focus.value + along, offsetOf(entryOf(design, part)) + across));
}

function selectNext(session: Session, step: number) {
  const design = session.design.value;
  const parts = partsOf(design);
  const index = parts.findIndex((part) => isSamePart(part, session.selected.value));
  session.selected.value = parts[wrap(index < 0 ? Math.min(step, 0) : index + step, parts.length)];
  announce(nameOfPart(design, session.selected.value));
}

/** With nothing selected, the arrows are left to move the focus, as on every page. */
export function listenToKeys(session: Session, zoom: (direction: number) => void) {
  const commands: Record<string, (() => void) | undefined> = {
    PageDown: () => selectNext(session, 1),
    PageUp: () => selectNext(session, -1),
    ']': () => selectNext(session, 1),
    '[': () => selectNext(session, -1),
    Delete: () => session.remove(),
    Backspace: () => session.remove(),
    '+': () => zoom(1),
    '=': () => zoom(1),
    '-': () => zoom(-1),
  };
  return {
    onKeyDown(event: KeyboardEvent) {
      const arrow = session.selected.value && ARROWS[event.key];
      const command = commands[event.key];
      if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || command)) return;
      event.preventDefault();
      const stride = event.shiftKey ? 1 : STRIDE;
      if (arrow) nudge(session, { x: arrow.x * stride, z: arrow.z * stride });
      else command?.();
    },
    // A key that is held makes one step.
    onKeyUp: (event: KeyboardEvent) => event.key in ARROWS && session.finish(),
    onBlur: () => session.finish(),
  };
}
