import type { Level } from '../../../contract.ts';
import { type CupKey, CUPS, mirrorKey } from '../../tracks/index.ts';

export const KART_KEYS = ['mustang', 'jackrabbit', 'bison'] as const;
export type KartKey = (typeof KART_KEYS)[number];

type Mode = 'race' | 'cup' | 'trial' | 'versus';

export type RallyOptions = Readonly<{
  mode: Mode;
  /** How many people share one screen in a race or a cup. */
  players: string;
  track: string;
  /** Stored options may be older than these two. */
  cup?: CupKey;
  mirror?: 'off' | 'on';
  kart: KartKey;
  kart2: KartKey;
  level: Level;
}>;

/** The key of each race's track. */
export function tracksOf({ mode, track, cup = 'canyon', mirror }: RallyOptions): string[] {
  const keys = mode === 'cup' ? CUPS[cup].map(({ key }) => key) : [track];
  return mirror === 'on' ? keys.map(mirrorKey) : keys;
}

/** The most people that a split screen has room for. */
export const MOST_AT_ONCE = 4;

/** Stored options may be older than `players`. */
type Company = Pick<RallyOptions, 'mode'> & { players?: string };

export const playersOf = ({ mode, players = '1' }: Company) => (mode === 'versus' ? 2 : Number(players));

/** Whether `players` seats several people. `versus` is older, and keeps the ways that it was released with. */
export const isShared = (options: Company) => options.mode !== 'versus' && playersOf(options) > 1;

/** How many heats make up each race. */
export const heatCount = (options: Company) => Math.ceil(playersOf(options) / MOST_AT_ONCE);
