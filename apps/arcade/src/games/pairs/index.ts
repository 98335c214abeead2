import type { OptionSpec } from '../contract.ts';
import { LEVELS, MOST_SEATS } from '../contract.ts';
import type { Game } from '../game.ts';
import { BADGES } from './badges.ts';
import { t } from './messages/menu.ts';
import { remarks } from './remarks.ts';
import { boardOf, COMPUTERS, SEAT_KEYS, seatsFor, type PairsOptions } from './rules/options.ts';
import type { PairsSimulation } from './rules/simulation.ts';
import { CLOSING_TIME, MODES, SIZES } from './rules/tuning.ts';
import { RULES_VERSION } from './rules/versions.ts';
import { SEAT_PICKER } from './seat-picker.ts';
import { summarise } from './summary.ts';

const modes = (Object.keys(MODES) as PairsOptions['mode'][]).map((value) => ({
  value,
  label: t.later(`mode.${value}`),
  hint: t.later(`mode.${value}.hint`),
}));

const sizes = (Object.keys(SIZES) as PairsOptions['size'][]).map((value) => ({
  value,
  label: t.later(`size.${value}`),
  hint: t.later('size-hint', { cards: 2 * SIZES[value].pairs }),
}));

const players = [
  { value: 'person', label: t.later('seat.person') },
  ...LEVELS.map((level) => ({
    value: COMPUTERS[level],
    label: t.later(`computer.${level}`),
    hint: t.later(`computer.${level}.hint`),
  })),
];

/** A seat's row appears once the seats before it are taken. */
const seatRows = SEAT_KEYS.map((key, seat): OptionSpec<PairsOptions> => ({
  key,
  label: t.later('option.seat', { number: seat + 1 }),
  choices: seat === 0 ? players : [{ value: 'empty', label: t.later('seat.empty') }, ...players],
  initial: seat === 1 ? COMPUTERS.normal : undefined,
  appliesTo: (chosen) =>
    chosen.mode === 'versus' && SEAT_KEYS.slice(0, seat).every((other) => chosen[other] !== 'empty'),
}));

const openerRow: OptionSpec<PairsOptions> = {
  key: 'opener',
  label: t.later('option.opener'),
  choices: [
    { value: 'first', label: t.later('option.seat', { number: 1 }), goesUnsaid: true },
    { value: 'drawn', label: t.later('opener.drawn'), hint: t.later('opener.drawn.hint'), goesUnsaid: true },
  ],
  appliesTo: ({ mode, seat2 }) => mode === 'versus' && seat2 !== 'empty',
};

function describeMeasure(key: string) {
  for (const mode of modes) {
    const size = sizes.find(({ value }) => key === `${mode.value}/${value}`);
    if (size) return `${mode.label()} · ${size.label()}`;
  }
  return undefined;
}

export const pairs: Game<PairsOptions, PairsSimulation> = {
  id: 'pairs',
  title: t.later('title'),
  tagline: t.later('tagline'),
  order: 3,
  tint: '#8a55c4',
  messages: t,
  rulesVersion: RULES_VERSION,
  options: [
    { key: 'mode', label: t.later('option.mode'), choices: modes },
    { key: 'size', label: t.later('option.size'), choices: sizes, initial: 'normal' },
    ...seatRows,
    openerRow,
  ],
  seats: seatsFor,
  seatPicker: SEAT_PICKER,
  mostSeats: ({ mode }) => (mode === 'versus' ? MOST_SEATS : 1),
  mostPeople: MOST_SEATS,
  seedSpoils: true,
  longest: () => CLOSING_TIME,
  remarks,
  board: boardOf,
  sharedBoards: sizes.map(({ value: size }) => ({
    key: `solo/${size}`,
    options: { mode: 'solo', size },
    enteredBy: 'rankedGame',
  })),
  describeMeasure,
  summarise,
  badges: BADGES,
  loadRules: async () => (await import('./rules/index.ts')).rules,
  loadRoomRules: async () => (await import('./rules/room.ts')).roomRules,
};
