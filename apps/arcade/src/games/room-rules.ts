import type { Options } from './contract.ts';

/** What a game gives an online room. */
export interface RoomRules {
  /** The options that a host may choose, by key. The first value of each is the usual one. */
  offers: Readonly<Record<string, readonly string[]>>;
  /** Corrects the options for people who don't share a screen. */
  adapt?(this: void, options: Options): Options;
}
