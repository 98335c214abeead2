import { type Control, Pad } from '../../../input/control.ts';
import { Act, CONTROLS, type Controls } from '../rules/controls.ts';
import type { RallyOptions } from '../rules/options.ts';
import { peopleRacing } from '../rules/people.ts';
import type { RallyPlay } from './moment.ts';

type Name = keyof Controls | 'retire';
type Keys = Record<Name, readonly string[]>;

const BINDINGS: Record<Name, Omit<Control, 'id' | 'player' | 'type' | 'keys'>> = {
  left: { label: () => 'Steer left', buttons: [Pad.left], stick: { axis: 0, sign: -1 }, continuous: true },
  right: { label: () => 'Steer right', buttons: [Pad.right], stick: { axis: 0, sign: 1 }, continuous: true },
  accelerate: { label: () => 'Accelerate', buttons: [Pad.south, Pad.rightTrigger], continuous: true },
  brake: { label: () => 'Brake', buttons: [Pad.east, Pad.leftTrigger], continuous: true },
  drift: { label: () => 'Drift', buttons: [Pad.rightBumper] },
  item: { label: () => 'Item', buttons: [Pad.leftBumper] },
  spur: { label: () => 'Spur', buttons: [Pad.west] },
  rescue: { label: () => 'Rescue', buttons: [Pad.north] },
  retire: { label: () => 'Retire', buttons: [Pad.select], onOffer: true },
};

// prettier-ignore
const KEYS = {
  alone: {
    left: ['ArrowLeft', 'KeyA'], right: ['ArrowRight', 'KeyD'], accelerate: ['ArrowUp', 'KeyW'], brake: ['ArrowDown', 'KeyS'],
    drift: ['Space'], item: ['KeyX', 'KeyE'], spur: ['KeyC', 'KeyQ'], rescue: ['KeyR'], retire: ['Backspace'],
  },
  first: {
    left: ['KeyA'], right: ['KeyD'], accelerate: ['KeyW'], brake: ['KeyS'],
    drift: ['Space'], item: ['KeyE'], spur: ['KeyQ'], rescue: ['KeyR'], retire: ['KeyG'],
  },
  second: {
    left: ['ArrowLeft'], right: ['ArrowRight'], accelerate: ['ArrowUp'], brake: ['ArrowDown'],
    drift: ['Slash'], item: ['Period'], spur: ['Comma'], rescue: ['KeyL'], retire: ['Backspace'],
  },
} satisfies Record<string, Keys>;

export type SeatControls = Record<Name, Control>;

/** Each player's controls, by name. */
export function seatControls({ mode }: RallyOptions): SeatControls[] {
  const seats = mode === 'versus' ? (['first', 'second'] as const) : (['alone'] as const);
  return seats.map((seat, player) => {
    const controls = [...CONTROLS, 'retire' as const].map((name) => [
      name,
      { ...BINDINGS[name], id: `rally/${seat}/${name}`, player, type: Act[name], keys: KEYS[seat][name] },
    ]);
    return Object.fromEntries(controls) as SeatControls;
  });
}

export const controlsFor = (options: RallyOptions): Control[] =>
  seatControls(options)
    .flatMap((seat) => Object.values(seat))
    .filter(({ type }) => options.mode !== 'trial' || type !== Act.item);

/** Retire, for each person who is still racing. */
export function pauseChoices({ simulation: { race }, options: { mode } }: RallyPlay) {
  return peopleRacing(race).map((kart) => {
    const { player, nickname } = race.Entrant[kart];
    const label = mode === 'versus' ? `Retire ${nickname}` : mode === 'cup' ? 'Retire from this race' : 'Retire';
    return { label, command: { player: player!, type: Act.retire, value: 1 } };
  });
}
