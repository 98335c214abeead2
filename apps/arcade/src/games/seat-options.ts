// The rows of a setup that say who plays a game of one button a seat.
import { createCatalogue, type Text } from '../messages/catalogue.ts';
import { formatNumber } from '../messages/format.ts';
import { lineUp } from './common/line-up.ts';
import type { PartyOptions } from './common/party/party.ts';
import { LEVELS, MOST_SEATS, type Level, type Measure, type Options, type OptionSpec } from './contract.ts';
import type { Game } from './game.ts';
import type { SeatPickerSpec } from './seat-picker-spec.ts';
import english from './seat-options.en.json' with { type: 'json' };

const t = createCatalogue(english);

const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

export const playersRow = (hintForOne: Text): OptionSpec => ({
  key: 'players',
  label: t.later('players'),
  choices: range(1, MOST_SEATS).map((count) => ({
    value: `${count}`,
    label: () => formatNumber(count),
    hint: count === 1 ? hintForOne : t.later('players.several'),
  })),
});

interface ComputerRows {
  most: number;
  initial: number;
  /** Whether computers can join, given that there is a seat for one. */
  canJoin?(this: void, options: Options): boolean;
  hintFor?(this: void, level: Level): Text;
}

/** How many computers join the people, and how well they play. */
export function computerRows({ most, initial, canJoin = () => true, hintFor }: ComputerRows): OptionSpec[] {
  const hasRoom = (options: Options) => canJoin(options) && +options.players < MOST_SEATS;
  return [
    {
      key: 'computers',
      label: t.later('computers'),
      choices: range(0, most).map((count) => ({
        value: `${count}`,
        label: t.later('computers.count', { count }),
        goesUnsaid: count === 0,
        appliesTo: ({ players }) => +players + count <= MOST_SEATS,
      })),
      initial: `${initial}`,
      appliesTo: hasRoom,
    },
    {
      key: 'level',
      label: t.later('level'),
      choices: LEVELS.map((value) => ({ value, label: t.later(`level.${value}`), hint: hintFor?.(value) })),
      initial: 'normal',
      appliesTo: (options) => hasRoom(options) && options.computers !== '0',
    },
  ];
}

/** The picker for a game whose options have `playersRow` and `computerRows`. Its computers share one level. */
export function countingSeatPicker(specs: readonly OptionSpec[]): SeatPickerSpec {
  const mostOf = (key: string, options: Options) => {
    const row = specs.find((spec) => spec.key === key && (spec.appliesTo?.(options) ?? true));
    return Number(row?.choices.at(-1)?.value ?? 0);
  };
  return {
    rows: ['players', 'computers', 'level'],
    limits(options) {
      const most = mostOf('players', options);
      const computers = { fewest: 0, most: mostOf('computers', options) };
      return most > 0 ? { seats: MOST_SEATS, people: { fewest: 1, most }, computers } : undefined;
    },
    optionsFor(seats, { level }) {
      const levels = seats.flatMap(({ computer }) => computer ?? []);
      const changed = levels.find((other) => other !== level);
      return { players: `${seats.length - levels.length}`, computers: `${levels.length}`, level: changed ?? level };
    },
  };
}

/** Has a row's choices say what they count. The duel keeps the wording that it was released with. */
const counted = (row: OptionSpec, id: 'players.description' | 'computers.description'): OptionSpec => ({
  ...row,
  choices: row.choices.map((choice) => ({ ...choice, description: t.later(id, { count: +choice.value }) })),
});

const [COMPUTERS, LEVEL] = computerRows({ most: MOST_SEATS - 1, initial: 3 });

const PARTY_OPTIONS: readonly OptionSpec[] = [
  { key: 'mode', label: t.later('mode'), choices: [{ value: 'party', label: t.later('mode.party') }] },
  counted(playersRow(t.later('players.alone')), 'players.description'),
  counted(COMPUTERS, 'computers.description'),
  LEVEL,
];

/** The part of its entry that every party game shares. One person and three normal computers play, unless changed. */
export const PARTY: Pick<Game<PartyOptions>, 'options' | 'seatPicker' | 'seats' | 'mostPeople' | 'loadRoomRules'> = {
  options: PARTY_OPTIONS,
  seatPicker: countingSeatPicker(PARTY_OPTIONS),
  seats: lineUp,
  mostPeople: MOST_SEATS,
  loadRoomRules: async () => (await import('./common/party/room.ts')).roomRules,
};

/** For a party game's entry. Among rivals a score depends on what they do, so only a seat alone has a record. */
export const recordAlone = (
  measure: Omit<Measure, 'key'>,
  name: Text,
): Pick<Game<PartyOptions>, 'board' | 'describeMeasure'> => ({
  board: ({ players, computers }) => (players === '1' && computers === '0' ? { key: 'alone', ...measure } : undefined),
  describeMeasure: (key) => (key === 'alone' ? name() : undefined),
});
