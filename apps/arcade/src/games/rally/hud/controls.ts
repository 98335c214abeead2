import { type Control, Pad } from '../../../input/control.ts';
import { t } from '../messages/play.ts';
import { ActionType, CONTROLS, type Controls } from '../rules/world/controls.ts';
import type { RallyOptions } from '../rules/world/options.ts';
import { isPiloted } from '../rules/world/readouts.ts';
import type { RallyPlay } from '../view/common/race-frame.ts';

type Name = keyof Controls | 'retire';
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
  retire: { buttons: [Pad.select], onOffer: true },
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

export type PlayerControls = Record<Name, Control>;

/** The keyboard has room for two. The names are part of each control's stored id. */
const SHARED = ['first', 'second', 'third', 'fourth'] as const;

/** The controls of each person at this screen, by name. */
export function playerControls(people: number): PlayerControls[] {
  const layouts = people > 1 ? SHARED.slice(0, people) : (['alone'] as const).slice(0, people);
  return layouts.map((layout, player) => {
    const controls = [...CONTROLS, 'retire' as const].map((name) => {
      const keys = layout === 'third' || layout === 'fourth' ? [] : KEYS[layout][name];
      const label = t.later(`control.${name}`);
      return [name, { ...BINDINGS[name], id: `rally/${layout}/${name}`, player, type: ActionType[name], label, keys }];
    });
    return Object.fromEntries(controls) as PlayerControls;
  });
}

export const controlsFor = (options: RallyOptions, people: number): Control[] =>
  playerControls(people)
    .flatMap((controls) => Object.values(controls))
    .filter(({ type }) => options.mode !== 'trial' || type !== ActionType.item);

/** Retire, for each person at this screen who is driving. */
export function pauseChoices(play: RallyPlay) {
  const {
    simulation: { race },
    options,
    shown,
  } = play;
  const alone = options.mode === 'cup' ? t('retire.fromRace') : t('control.retire');
  return shown
    .filter((seat) => !isPiloted(race, race.karts()[seat]))
    .map((seat) => ({
      label: shown.length > 1 ? t('retire.named', { name: play.nameOf(seat) }) : alone,
      shortLabel: t('control.retire'),
      command: { player: seat, type: ActionType.retire, value: 1 },
    }));
}
