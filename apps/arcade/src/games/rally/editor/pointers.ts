// Drags and pinches on an element, by any pointer. Points are pixels from the element's middle.
import { distanceBetween, type Flat } from '../tracks/geometry.ts';
import { between } from './model/road.ts';

export interface Drag {
  move(to: Flat): void;
  /** `isTap` if it never moved. */
  end?(isTap: boolean): void;
  /** A second finger came down, or the system took the pointer away. */
  cancel?(): void;
}

interface Gestures {
  press(this: void, at: Flat, event: PointerEvent): Drag;
  /** Two fingers or the wheel: what was at one point goes to another, and grows by a factor. */
  pinch(this: void, from: Flat, to: Flat, zoom: number): void;
}

/** A press that wanders no further is a tap. */
const SLOP = 5; // px
/** How much of the wheel doubles the size, in pixels, lines and pages. */
const DOUBLING = [350, 12, 1];

export function pointOf({ clientX, clientY, currentTarget }: MouseEvent): Flat {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  return { x: clientX - left - width / 2, z: clientY - top - height / 2 };
}

export function listenToPointers({ press, pinch }: Gestures) {
  const down = new Map<number, Flat>();
  let held: { drag: Drag; from: Flat; hasMoved: boolean } | undefined;

  function letGo() {
    held?.drag.cancel?.();
    held = undefined;
  }

  return {
    onPointerDown(event: PointerEvent) {
      if (event.button === 2) return;
      // A lift that was never heard of must not leave a finger down.
      if (event.isPrimary) down.clear();
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const from = pointOf(event);
      down.set(event.pointerId, from);
      letGo();
      if (down.size === 1) held = { drag: press(from, event), from, hasMoved: false };
    },
    onPointerMove(event: PointerEvent) {
      const from = down.get(event.pointerId);
      if (!from) return;
      const to = pointOf(event);
      down.set(event.pointerId, to);
      const other = [...down.values()].find((point) => point !== to);
      if (other) {
        const zoom = (distanceBetween(to, other) + 1) / (distanceBetween(from, other) + 1);
        pinch(between(from, other), between(to, other), zoom);
      } else if (held && (held.hasMoved ||= distanceBetween(held.from, to) > SLOP)) held.drag.move(to);
    },
    onPointerUp(event: PointerEvent) {
      down.delete(event.pointerId);
      held?.drag.end?.(!held.hasMoved);
      held = undefined;
    },
    onPointerCancel(event: PointerEvent) {
      down.delete(event.pointerId);
      letGo();
    },
    // Or a quick drag may count as a fling, whose next tap only stops it.
    onTouchMove: (event: TouchEvent) => {
      if (event.cancelable) event.preventDefault();
    },
    onWheel(event: WheelEvent) {
      event.preventDefault();
      pinch(pointOf(event), pointOf(event), 2 ** (-event.deltaY / DOUBLING[event.deltaMode]));
    },
  };
}
