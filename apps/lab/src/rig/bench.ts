import type { Control, Exhibit, Order } from './exhibit.ts';
import { Lane, type Side } from './lane.ts';

export const RATES = [20, 60, 144];
export const SIDES: readonly Side[] = ['exact', 'naive'];

/** How long a hitch keeps every screen from drawing, in ms. */
export const HITCH = 400;

/** How long a tapped control stays lit, in ms. */
const TAP = 200;

/** Runs both sides of an exhibit at every rate, on one clock and with the same commands at the same times. */
export class Bench {
  readonly lanes: readonly Lane[];
  time = 0;
  isDemo = true;
  private readonly exhibit: Exhibit;
  private demoOrdersSent = 0;
  private stalledUntil = 0;
  /** The latest order of each command, until it is released. */
  private readonly pressed = new Map<string, Order>();

  constructor(exhibit: Exhibit) {
    this.exhibit = exhibit;
    this.lanes = SIDES.flatMap((side) => RATES.map((rate) => new Lane(exhibit, side, rate)));
  }

  get isStalled() {
    return this.time < this.stalledUntil;
  }

  advance(dt: number) {
    this.time += dt;
    const { orders, length } = this.exhibit.demo;
    for (; this.isDemo; this.demoOrdersSent++) {
      const [offset, command, value] = orders[this.demoOrdersSent % orders.length];
      const at = Math.floor(this.demoOrdersSent / orders.length) * length + offset;
      if (at > this.time) break;
      this.send([at, command, value]);
    }
    for (const lane of this.lanes) lane.advanceTo(this.time, this.stalledUntil);
  }

  /** Gives a visitor's command, in the next whole millisecond. It ends the demo, which lets go of what it holds. */
  poke(command: string, value?: number) {
    const at = Math.floor(this.time) + 1;
    for (const control of this.isDemo ? this.exhibit.controls : []) {
      if (control.release && this.isDown(control)) this.send([at, control.release]);
    }
    this.isDemo = false;
    this.send([at, command, value]);
  }

  hitch() {
    this.stalledUntil = this.time + HITCH;
  }

  /** Whether a control is being held or has just been tapped, by the visitor or the demo. */
  isDown({ command, release, value }: Control) {
    const order = this.pressed.get(command);
    return order !== undefined && order[2] === value && (release !== undefined || this.time - order[0] < TAP);
  }

  readings(side: Side) {
    return this.lanes.filter((lane) => lane.side === side).map((lane) => lane.reading);
  }

  private send(order: Order) {
    this.pressed.set(order[1], order);
    for (const { command, release } of this.exhibit.controls) if (release === order[1]) this.pressed.delete(command);
    for (const lane of this.lanes) lane.send(order);
  }
}
