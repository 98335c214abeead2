/** What a driver can hold, in the order of the action types. A value runs from 0 to `FULL_PRESS`. */
export const CONTROLS = ['left', 'right', 'accelerate', 'brake', 'drift', 'item', 'spur', 'rescue'] as const;

export type Controls = Record<(typeof CONTROLS)[number], number>;

/** The type of each action. Those after `rescue` are no held controls, and act on any value above 0. */
export const ActionType = {
  left: 0,
  right: 1,
  accelerate: 2,
  brake: 3,
  drift: 4,
  /** Uses the item on the press. Dynamite is lit on the press and thrown on the release, backwards if braking. */
  item: 5,
  spur: 6,
  rescue: 7,
  /** Above 0, the kart accelerates by itself from GO unless it is braking. 0 turns that off. */
  autoAccelerate: 8,
  /** Gives up this race: last place, no time. */
  retire: 9,
  /** Ready for a cup's next race, or on a grid that waits. Either goes on once all its people are. */
  goOn: 10,
  /** Once only rivals are out and every person has asked, runs the rest of the race within this step. */
  skip: 11,
  /** Retires this seat from this race and from all that follow. */
  giveUp: 12,
} as const;

export const ACTION_TYPES: readonly number[] = Object.values(ActionType);

export function releasedControls(): Controls {
  return { left: 0, right: 0, accelerate: 0, brake: 0, drift: 0, item: 0, spur: 0, rescue: 0 };
}

const BITS = 4;

/** All eight controls in one number, which a snapshot copies far faster than a record. */
export const packControls = ({ left, right, accelerate, brake, drift, item, spur, rescue }: Controls) =>
  left |
  (right << 4) |
  (accelerate << 8) |
  (brake << 12) |
  (drift << 16) |
  (item << 20) |
  (spur << 24) |
  (rescue << 28);

export const unpackControl = (packed: number, control: keyof Controls) =>
  (packed >>> (BITS * ActionType[control])) & ((1 << BITS) - 1);
