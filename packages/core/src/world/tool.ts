/** What every event of a tool has. */
export interface ToolEvent<Type extends string = string> {
  type: Type;
  entity: number;
  /** How long before the end of the step it happened. */
  age: number;
}

/** An event that repeats. It stands for one repeat, unless too many fell into one step. */
export interface RepeatedEvent<Type extends string = string> extends ToolEvent<Type> {
  /** How many repeats it stands for. `age` is that of the first. */
  count: number;
  /** The time from each to the next. */
  interval: number;
}

/** A component: for each field of a row, a plain array indexed by entity. */
export type Columns<Row> = { readonly [Field in keyof Row]: Row[Field][] };

/** All of a tool's state, as JSON data. */
export interface SavedTool {
  rows: [entity: number, row: object, unreported: object[]][];
  time: number;
  carry: number;
}

/** What all tools share. */
export interface Tool<Event> {
  /** Advances by `dt` ms. Returns the step's events and those of commands since the last, by time, then entity. */
  update(dt: number): readonly Event[];
  has(entity: number): boolean;
  /** Takes the component off, with its unreported events. Removing the entity from the world does the same. */
  remove(entity: number): void;
  save(): SavedTool;
  /** Replaces the tool's state. The saved entities must exist: under their ids, or those that `ids` maps them to. */
  restore(saved: SavedTool, ids?: ReadonlyMap<number, number>): void;
}
