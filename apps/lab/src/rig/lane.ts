import type { Exhibit, Frame, Input, Model, Order, Sight } from './exhibit.ts';
import { Journal } from './journal.ts';

export type Side = 'exact' | 'naive';

/** How far back a lane remembers its frames, in ms. */
export const HISTORY = 4000;

/** 20, 60 and 144 Hz all have a frame every 250 ms. Readings are taken there, so that they are of the same instant. */
export const READING_INTERVAL = 250;

/** One side of an exhibit, on a screen with its own refresh rate. */
export class Lane {
  readonly rate: number;
  readonly side: Side;
  reading = '';
  private readonly exhibit: Exhibit;
  private readonly model: Model;
  private readonly journal = new Journal();
  private readonly history: Frame[] = [];
  private readonly waiting: Order[] = [];
  private frames = 0;
  /** How far the model has been updated, or is being updated. */
  private now = 0;

  constructor(exhibit: Exhibit, side: Side, rate: number) {
    this.exhibit = exhibit;
    this.side = side;
    this.rate = rate;
    this.model = exhibit[side].create((name, age = 0, value) => this.journal.write(name, this.now - age, value));
    this.runFrame(0);
  }

  get sight(): Sight {
    const { journal, history, now } = this;
    const since = (...names: string[]) => now - (journal.last(...names)?.at ?? -Infinity);
    return { now, state: history.at(-1)!.state, journal, history, since };
  }

  send(order: Order) {
    this.waiting.push(order);
  }

  /** Runs the frames that are due by `time`. Those before `stalledUntil` never come. */
  advanceTo(time: number, stalledUntil: number) {
    for (let due; (due = ((this.frames + 1) * 1000) / this.rate) <= time; this.frames++) {
      if (due >= stalledUntil) this.runFrame(due);
    }
  }

  private runFrame(time: number) {
    if (this.side === 'exact') this.stepExactly(time);
    else this.stepNaively(time);
    this.history.push({ now: time, state: this.model.read() });
    while (this.history[1]?.now < time - HISTORY) this.history.shift();
    if (time % READING_INTERVAL === 0) this.reading = this.exhibit.reading(this.sight);
  }

  /** Updates to each command's own time, gives it, and then updates to the end of the frame. */
  private stepExactly(time: number) {
    const updateTo = (moment: number) => {
      const dt = moment - this.now;
      this.now = moment;
      this.model.update(dt);
    };
    for (const order of this.takeOrders(time)) {
      updateTo(order[0]);
      this.give(order);
    }
    updateTo(time);
  }

  /** The usual loop: handle the input that has arrived, then update once. */
  private stepNaively(time: number) {
    const dt = time - this.now;
    this.now = time;
    for (const order of this.takeOrders(time)) this.give(order);
    this.model.update(dt);
  }

  private takeOrders(time: number) {
    return this.waiting.splice(0, this.waiting.findLastIndex(([at]) => at <= time) + 1);
  }

  private give([at, command, value = 0]: Order) {
    const method: unknown = Reflect.get(this.model, command);
    if (typeof method !== 'function') throw new Error(`${this.exhibit.id}/${this.side}.ts has no command "${command}"`);
    this.journal.write(command, at, value);
    method({ now: this.now, value } satisfies Input);
  }
}
