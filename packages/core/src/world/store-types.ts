import type { Columns, Tool, ToolEvent } from './tool.ts';

export interface StoreOptions<Row> {
  /** Fields that an older `save()` may lack. They restore as in the blank row. */
  addedLater?: readonly (keyof Row)[];
  /** A field whose lists only ever grow, by items that never change. Snapshots then need not copy them. */
  appendOnly?: keyof Row;
  /** Numbers and strings that belong to no entity. Snapshots hold them, and `save()` does not. */
  kept?: object;
  /** Arrays of the user's that the tool writes, by name. Snapshots refuse to leave one out unawares. */
  writes?: Record<string, object>;
  /** A tag that the tool puts on entities for its own use. Snapshots leave it out: put it back in `onLoad`. */
  ownTag?: object;
  /**
   * Called when rows have come by another way than `add`, such as a restore: for what you derive from them. `ids` is
   * what `restore` was given, for fields that hold entities.
   */
  onLoad?: (ids?: ReadonlyMap<number, number>) => void;
}

/** Runs one entity for `dt` ms of its own time. */
export type Advance = (entity: number, dt: number) => void;

/** What a tool is built on: one component, the entities that have it, and their events. */
export interface Store<Row, Event extends ToolEvent> {
  readonly component: Columns<Row>;
  /** In no meaningful order. */
  readonly entities: readonly number[];
  /** `time` is the sum of all steps, in world time. */
  readonly clock: { time: number; carry: number };
  has(this: void, entity: number): boolean;
  /** Puts the component on, or starts it afresh. Fields that are not given are as in the blank row. */
  add(this: void, entity: number, row: Partial<Row>): void;
  remove(this: void, entity: number): void;
  /** Takes the component off once the running update is through. */
  end(this: void, entity: number): void;
  /** Guards a command: throws unless the entity has the component. */
  expect(this: void, entity: number): void;
  /** Reports what happened in the running update. Inside `forEach`, give its `age` in the entity's time. */
  emit(this: void, event: Event): void;
  /** Reports what a command did, with the next update. */
  queue(this: void, event: Event): void;
  /** Runs a span down to 0. In the step in which it ends, returns true and reports an event of the given type. */
  countDown(this: void, span: number[], entity: number, dt: number, type?: Event['type']): boolean;
  /** How fast time runs for the entity: 1, unless it has a time scale. */
  scaleOf(this: void, entity: number): number;
  /** Whether any entity of the world has a time scale that reaches this tool. */
  isScaled(this: void): boolean;
  /**
   * Advances each entity that is not paused, in order of id, by its own share of `dt`. Where an effect changes its speed
   * inside the step, it is advanced once for each stretch.
   */
  forEach(this: void, dt: number, advance: Advance): void;
  /** The methods that all tools share, with an `update` that calls `forEach`. */
  toolForEach(this: void, advance: Advance): Tool<Event>;
  /** The same for a loop of your own. `advance` gets a step above 0, in world time; a step of 0 calls `settle`. */
  tool(this: void, advance: (dt: number) => void, settle?: () => void): Tool<Event>;
}
