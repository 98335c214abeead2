import { type Control, Pad } from '../../../input/control.ts';
import { KEY_SET_NAMES, keysFor } from '../../../input/key-sets.ts';
import { t } from '../messages/play.ts';
import { driversIn } from '../rules/waits.ts';
import { ActionType, CONTROLS, type Controls } from '../rules/world/controls.ts';
import type { RallyOptions } from '../rules/world/options.ts';
import type { RallyPlay } from '../view/common/race-frame.ts';

type Name = keyof Controls | 'lookBack' | 'retire';
type Keys = Record<Name, readonly string[]>;

const BINDINGS: Record<Name, Omit<Control, 'id' | 'player' | 'type' | 'keys' | 'label'>> = {
  left: { role: 'left', buttons: [Pad.left], stick: { axis: 0, sign: -1 }, continuous: true },
  right: { role: 'right', buttons: [Pad.right], stick: { axis: 0, sign: 1 }, continuous: true },
  accelerate: { role: 'up', buttons: [Pad.south, Pad.rightTrigger], continuous: true },
  brake: { role: 'down', buttons: [Pad.east, Pad.leftTrigger], continuous: true },
  drift: { role: 'action', buttons: [Pad.rightBumper] },
  item: { role: 'second', buttons: [Pad.leftBumper] },
  spur: { role: 'third', buttons: [Pad.west] },
  rescue: { role: 'fourth', buttons: [Pad.north] },
  lookBack: { role: 'fifth', buttons: [Pad.rightStick], continuous: true },
  retire: { buttons: [Pad.select], onOffer: true },
};

// prettier-ignore
const KEYS = {
  alone: {
    left: ['ArrowLeft', 'KeyA'], right: ['ArrowRight', 'KeyD'], accelerate: ['ArrowUp', 'KeyW'], brake: ['ArrowDown', 'KeyS'],
    drift: ['Space'], item: ['KeyX', 'KeyE'], spur: ['KeyC', 'KeyQ'], rescue: ['KeyR'], lookBack: ['KeyZ', 'KeyF'], retire: ['Backspace'],
  },
  first: {
    left: ['KeyA'], right: ['KeyD'], accelerate: ['KeyW'], brake: ['KeyS'],
    drift: ['Space'], item: ['KeyE'], spur: ['KeyQ'], rescue: ['KeyR'], lookBack: ['KeyC'], retire: ['KeyG'],
  },
  second: {
    left: ['ArrowLeft'], right: ['ArrowRight'], accelerate: ['ArrowUp'], brake: ['ArrowDown'],
    drift: ['Slash'], item: ['Period'], spur: ['Comma'], rescue: ['KeyL'], lookBack: ['KeyM'], retire: ['Backspace'],
  },
} satisfies Record<string, Keys>;

export type PlayerControls = Record<Name, Control>;

/** A name is part of each control's stored id. Three or more people each get one of the arcade's small sets of keys. */
function layoutsFor(people: number): { name: string; keysOf(this: void, control: Name): readonly string[] }[] {
  if (people <= 2) {
    const names = people === 2 ? (['first', 'second'] as const) : (['alone'] as const).slice(0, people);
    return names.map((name) => ({ name, keysOf: (control) => KEYS[name][control] }));
  }
  return KEY_SET_NAMES.slice(0, people).map((name) => ({
    name,
    keysOf(control) {
      const { role } = BINDINGS[control];
      return role ? keysFor(name, role) : [];
    },
  }));
}

/** The controls of each person at this screen, by name. */
export const playerControls = (people: number): PlayerControls[] =>
  layoutsFor(people).map(({ name: layout, keysOf }, player) => {
    const controls = ([...CONTROLS, 'lookBack', 'retire'] as const).map((name) => {
      const [id, label] = [`rally/${layout}/${name}`, t.later(`control.${name}`)];
      const type = name === 'lookBack' ? undefined : ActionType[name];
      return [name, { ...BINDINGS[name], id, player, type, label, keys: keysOf(name) }];
    });
    return Object.fromEntries(controls) as PlayerControls;
  });

export const controlsFor = (options: RallyOptions, people: number): Control[] =>
  playerControls(people)
    .flatMap((controls) => Object.values(controls))
    .filter(({ type }) => options.mode !== 'trial' || type !== ActionType.item);

/** Retire, for each person at this screen who is driving. */
export function pauseChoices(play: RallyPlay) {
  const { simulation, options, shown } = play;
  const alone = options.mode === 'cup' ? t('retire.fromRace') : t('control.retire');
  return shown
    .filter((seat) => driversIn(simulation).includes(seat))
    .map((seat) => ({
      label: shown.length > 1 ? t('retire.named', { name: play.nameOf(seat) }) : alone,
      shortLabel: t('control.retire'),
      command: { player: seat, type: ActionType.retire, value: 1 },
    }));
}
