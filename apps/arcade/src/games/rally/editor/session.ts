import { batch, computed, effect, signal } from '@preact/signals';
import { encodeTrack } from '../custom/code.ts';
import type { Design } from '../custom/fields.ts';
import { wrap } from '../tracks/geometry.ts';
import type { MapView } from './map/view.ts';
import { addCorner, cornerIndexAt, removeCorner } from './model/corners.ts';
import { type History, record, redo, startHistory, undo } from './model/history.ts';
import { entriesOf, entryOf, middleOf, type Part, stretchOf } from './model/parts.ts';
import { removePlaced } from './model/placed.ts';
import { sketchOf } from './model/sketch.ts';
import { addThing, THINGS, type Tool } from './model/things.ts';
import type { Stage } from './preview/landscape.ts';

/** One draft, while it is open. `onChange` gets its code after each finished step. */
export function createSession(opened: Design, onChange: (code: string) => void) {
  const history = signal(startHistory(opened));
  /** What a drag, a slider or the name's field has made of the design so far. */
  const unfinished = signal<Design | undefined>(undefined);
  const design = computed(() => unfinished.value ?? history.value.present);
  const code = computed(() => encodeTrack(history.value.present));
  const sketch = computed(() => sketchOf(design.value));
  const selected = signal<Part | undefined>(undefined);
  const marked = signal(0);
  /** How far along the lap the arrow is: new things go there, and a test drive starts there. */
  const marker = computed(() => wrap(marked.value, sketch.value.road.length));
  /** Whether the arrow is going round the lap, with the camera behind it. Choosing a part ends that. */
  const isRiding = signal(false);
  effect(() => {
    if (selected.value) isRiding.value = false;
  });

  function show(next: Design) {
    unfinished.value = next;
  }

  /** Ends a step. It is one step of the history however often `show` was called, and none if nothing changed. */
  function finish(next = design.value) {
    const isChanged = encodeTrack(next) !== code.value;
    batch(() => {
      if (isChanged) history.value = record(history.value, next);
      unfinished.value = undefined;
    });
    if (isChanged) onChange(code.value);
  }

  /** Gives up the step in hand. */
  function cancel() {
    batch(() => {
      if (design.value.corners.length !== history.value.present.corners.length) selected.value = undefined;
      unfinished.value = undefined;
    });
  }

  function travel(step: (from: History<Design>) => History<Design>) {
    finish();
    const [from, to] = [history.value, step(history.value)];
    if (to === from) return;
    const list = selected.value?.list;
    batch(() => {
      // The same index would be another part.
      if (list && entriesOf(from.present, list).length !== entriesOf(to.present, list).length)
        selected.value = undefined;
      history.value = to;
    });
    onChange(code.value);
  }

  /** Shows a design with one more part, and selects that. False if it could not be added. */
  function showAdded(next: Design, part: Part): boolean {
    if (next === design.value) return false;
    batch(() => {
      show(next);
      selected.value = part;
    });
    return true;
  }

  const startCorner = (distance: number) =>
    showAdded(addCorner(design.value, distance), { list: 'corners', index: cornerIndexAt(design.value, distance) });

  const withoutPart = (part: Part) =>
    part.list === 'corners' ? removeCorner(design.value, part.index) : removePlaced(design.value, part);

  return {
    design,
    code,
    sketch,
    selected,
    marker,
    isRiding,
    sceneryStage: signal<Stage>('draft'),
    /** Undefined while the map shows the whole track. */
    mapView: signal<MapView | undefined>(undefined),
    isMidStep: computed(() => unfinished.value !== undefined),
    canUndo: computed(() => history.value.past.length > 0),
    canRedo: computed(() => history.value.future.length > 0),
    /** How far along the lap the selected part is, or else the arrow. */
    focus: computed(() => {
      const part = selected.value;
      if (!part) return marker.value;
      if (part.list === 'corners') return sketch.value.road.legs[part.index].apex;
      return middleOf(stretchOf(entryOf(design.value, part)));
    }),
    show,
    finish,
    startCorner,
    undo: () => travel(undo),
    redo: () => travel(redo),
    mark: (distance: number) => {
      isRiding.value = false;
      marked.value = distance;
    },
    toggleRide: () => {
      selected.value = undefined;
      isRiding.value = !isRiding.value;
    },
    ride: (metres: number) => void (marked.value = marker.value + metres),
    cancel,
    backOut: () => {
      const isBusy = unfinished.value !== undefined || selected.value !== undefined || isRiding.value;
      cancel();
      isRiding.value = false;
      selected.value = undefined;
      return isBusy;
    },
    /** At the arrow. A landmark stands `offset` metres to its right, or as near as it can. */
    add(name: Tool, offset = 0) {
      if (name === 'corner') {
        // The arrow may be in a bend, or on top of a corner, so the straights are tried next.
        const straights = sketch.value.road.legs.map(({ straight }) => middleOf(straight));
        const away = (distance: number) => Math.abs(distance - marker.value);
        [marker.value, ...straights.sort((one, other) => away(one) - away(other))].some(startCorner);
      } else {
        const { list } = THINGS[name];
        showAdded(addThing(design.value, name, marker.value, offset), {
          list,
          index: entriesOf(design.value, list).length,
        });
      }
      finish();
    },
    remove() {
      const next = selected.value && withoutPart(selected.value);
      if (!next || next === design.value) return;
      batch(() => {
        selected.value = undefined;
        finish(next);
      });
    },
  };
}

export type Session = ReturnType<typeof createSession>;
