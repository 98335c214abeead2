/** What a driver can hold, in the order of the action types. A value runs from 0 to `FULL_PRESS`. */
export const CONTROLS = ['left', 'right', 'accelerate', 'brake', 'drift', 'item', 'spur', 'rescue'] as const;

export type Controls = Record<(typeof CONTROLS)[number], number>;

/** The type of each action. Those after `rescue` are no held controls, and act on any value above 0. */
export const Act = {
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
  /** Leaves a cup's standings for its next race. */
  goOn: 10,
  /** Once only rivals are out, runs the rest of the race within this step. */
  skip: 11,
  /** Retires every person from this race and from all that follow. */
  giveUp: 12,
} as const;

export function releasedControls(): Controls {
  return { left: 0, right: 0, accelerate: 0, brake: 0, drift: 0, item: 0, spur: 0, rescue: 0 };
}
