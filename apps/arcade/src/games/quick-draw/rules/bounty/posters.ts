import { lerp } from '@sundown/core';
import type { Role } from '../base/roles.ts';
import type { Idea, Round } from '../street/street.ts';

export interface Poster {
  id: 'bull' | 'slim' | 'ruby' | 'gus' | 'dolores';
  /** Points for bringing the boss in. */
  reward: number;
  /** The hits that the boss takes, the window to answer each draw in, and who stands by. */
  health: number;
  bossWindow: number;
  gang: readonly Role[];
  /** The window of the first wave and of the last. Those between are spread evenly. */
  windows: readonly [first: number, last: number];
  /** A letter for each figure of each wave, or the bonus round's name. The boss comes last. */
  rounds: string;
}

/** Each brings one new idea: townsfolk, the safe, feinters, throwers, and a boss with a gang. */
export const POSTERS: readonly Poster[] = [
  {
    id: 'bull',
    reward: 2000,
    health: 9,
    bossWindow: 1000,
    gang: [],
    windows: [1400, 1000],
    rounds: 'bbb bbb bbt bbb bbt gatling bbb btt bbt bbb',
  },
  {
    id: 'slim',
    reward: 4000,
    health: 10,
    bossWindow: 750,
    gang: [],
    windows: [1100, 750],
    rounds: 'bbb bbt bbb bbt bbb safe bbt bbb btt bbb',
  },
  {
    id: 'ruby',
    reward: 6000,
    health: 12,
    bossWindow: 560,
    gang: [],
    windows: [850, 520],
    rounds: 'bbb bbf bft bff bbt gatling bbf fft bff fff',
  },
  {
    id: 'gus',
    reward: 8000,
    health: 12,
    bossWindow: 500,
    gang: [],
    windows: [700, 480],
    rounds: 'bbb bbd btd bfd ddt safe bfd bdd ffd bbd',
  },
  {
    id: 'dolores',
    reward: 10_000,
    health: 12,
    bossWindow: 420,
    gang: ['bandit', 'townsfolk'],
    windows: [560, 400],
    rounds: 'bbb bbt bft bfd fft gatling bbt bff fdt bbb',
  },
];

/** `d` is for dynamite. */
const ROLES: Record<string, Role> = { b: 'bandit', f: 'feinter', d: 'thrower', t: 'townsfolk' };

/** Milliseconds. An entrance that teaches something is long enough to read a line in. */
const ENTRANCE = { usual: 1000, teaching: 3200 };
const GUARD_WINDOW = 650;

function ideasIn({ kind, roles }: Round): Idea[] {
  if (kind === 'boss') return [roles.length > 1 ? 'gang' : 'boss'];
  return kind === 'wave' ? roles.filter((role) => role !== 'guard') : [kind];
}

/** No poster is locked, so each teaches whatever it shows for the first time. */
export function roundsOf({ rounds, windows: [first, last], gang, bossWindow }: Poster): Round[] {
  const words = rounds.split(' ');
  const plain = words.map((word, index): Omit<Round, 'entrance'> => {
    if (word === 'gatling') return { kind: word, roles: [], window: 0 };
    if (word === 'safe') return { kind: word, roles: ['guard'], window: GUARD_WINDOW };
    const window = Math.round(lerp(first, last, index / (words.length - 1)) / 10) * 10;
    return { kind: 'wave', roles: word.split('').map((letter) => ROLES[letter]), window };
  });
  plain.push({ kind: 'boss', roles: ['boss', ...gang], window: bossWindow });

  const taught = new Set<Idea>();
  return plain.map((rules) => {
    const round = { ...rules, entrance: ENTRANCE.usual };
    const teaches = ideasIn(round).find((idea) => !taught.has(idea));
    if (!teaches) return round;
    taught.add(teaches);
    return { ...round, entrance: ENTRANCE.teaching, teaches };
  });
}

/** The same boss again, after breaking free. */
export function rematch({ kind, roles, window }: Round): Round {
  return { kind, roles, window, entrance: ENTRANCE.usual };
}
