import type { World } from 'bitecs';
import { nonNegative } from '../check.ts';
import { EPSILON } from '../time/precision.ts';
import { createStore } from '../world/store.ts';
import type { Columns, Tool, ToolEvent } from '../world/tool.ts';
import { inWorldTime } from '../world/world-time.ts';

export interface InputBufferOptions {
  /** How long a press waits for the window to open: 100 by default. */
  buffer?: number;
  /** How long after the window closed a press still counts: 100 by default. */
  coyote?: number;
}

export interface InputBuffer extends Required<InputBufferOptions> {
  /** Above 0 while a press waits: the time that it has left. */
  waiting: number;
  /** 1 while the window is open. */
  open: number;
  /** 1 if no press has fired since the window last opened. */
  unused: number;
  sinceOpened: number;
  sinceClosed: number;
  /** Runs down from a firing. Until it is 0, the window closes without coyote time. */
  takeOff: number;
}

/** Each press gives one of the two, unless a later press takes its place while it waits. */
export type InputBufferEvent = ToolEvent<'triggered' | 'lapsed'>;

export interface InputBuffers extends Tool<InputBufferEvent> {
  readonly InputBuffer: Columns<InputBuffer>;
  /** The window starts closed. */
  add(entity: number, options?: InputBufferOptions): void;
  /** A press that was made `age` ago, and is judged as of then. Returns whether it fired. */
  press(entity: number, age?: number): boolean;
  /** Says that the move is possible, as on landing. Returns whether a waiting press fired. */
  open(entity: number): boolean;
  /** Says that it no longer is, as on leaving the ground. */
  close(entity: number): void;
}

const leftOf = (span: number, spent: number) => (span - spent > EPSILON ? span - spent : 0);

/** Forgives a press that comes a little before a move is possible, or a little after. */
export function createInputBuffers(world: World): InputBuffers {
  const store = createStore<InputBuffer, InputBufferEvent>(world, 'InputBuffer', {
    waiting: 0,
    open: 0,
    unused: 0,
    sinceOpened: 0,
    sinceClosed: 0,
    takeOff: 0,
    buffer: 0,
    coyote: 0,
  });
  const InputBuffer = store.component;
  const { waiting, open, unused, sinceOpened, sinceClosed, takeOff, buffer, coyote } = InputBuffer;

  /** `ago` is in the entity's time. */
  function report(type: InputBufferEvent['type'], entity: number, ago: number) {
    store.queue(inWorldTime({ type, entity, age: ago }, store.scaleOf(entity)));
  }

  function fire(entity: number, ago: number) {
    waiting[entity] = open[entity] = unused[entity] = 0;
    takeOff[entity] = leftOf(coyote[entity], ago);
    report('triggered', entity, ago);
    return true;
  }

  return {
    InputBuffer,
    add(entity, options = {}) {
      store.add(entity, {
        buffer: nonNegative('buffer', options.buffer ?? 100),
        coyote: nonNegative('coyote', options.coyote ?? 100),
      });
    },
    press(entity, age = 0) {
      store.expect(entity);
      const ago = nonNegative('age', age) * store.scaleOf(entity);
      const early = ago - sinceOpened[entity];
      const isInTime =
        early > EPSILON
          ? leftOf(buffer[entity], early) > 0
          : open[entity] || leftOf(coyote[entity], sinceClosed[entity] - ago) > 0;
      if (unused[entity] && isInTime) return fire(entity, Math.min(ago, sinceOpened[entity]));
      const left = leftOf(buffer[entity], ago);
      waiting[entity] = Math.max(waiting[entity], left);
      if (left === 0) report('lapsed', entity, Math.max(ago - buffer[entity], 0));
      return false;
    },
    open(entity) {
      store.expect(entity);
      if (open[entity]) return false;
      open[entity] = unused[entity] = 1;
      sinceOpened[entity] = 0;
      return waiting[entity] > 0 && fire(entity, 0);
    },
    close(entity) {
      store.expect(entity);
      if (!open[entity]) return;
      open[entity] = sinceClosed[entity] = 0;
      // Feet may touch the ground for a frame more after a jump. Leaving it then must not give a second jump.
      if (takeOff[entity] > 0) unused[entity] = 0;
    },
    ...store.toolForEach((entity, dt) => {
      sinceOpened[entity] += dt;
      sinceClosed[entity] += dt;
      store.countDown(takeOff, entity, dt);
      store.countDown(waiting, entity, dt, 'lapsed');
    }),
  };
}
