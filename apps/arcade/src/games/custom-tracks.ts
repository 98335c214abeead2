// Tracks that players make. A track's code holds all of it, and stands in the option `track` in place of a built-in key.
// So whatever carries options carries the track: a route, a run, a saved game, a room.
import type { Rules, SharedBoardSpec } from './contract.ts';

/** What can be told of a code at once. Only opening it shows that it is true. */
export interface TrackLabel {
  /** The same for the same driving, whatever the name and the look. Records and boards go by it. */
  key: string;
  /** Its maker's text. It may be empty. */
  name: string;
}

/** Each of these throws a `Refusal` that names what is wrong. */
export interface TrackCodes {
  /** The undamaged code at the start of a text. */
  intactCode(this: void, text: string): string;
  /** Checks that the track can be raced. */
  open(this: void, code: string): void;
  /** Takes a track file's parsed JSON. */
  codeInFile(this: void, data: object): string;
  rename(this: void, code: string, name: string): string;
  writeFile(this: void, code: string): string;
  /** Works out the medal times that the page shows. It yields between slices of the work. */
  timeMedals(this: void, code: string): Iterator<number, void>;
  /** For a test drive that starts this many metres along the lap. */
  rulesFrom(this: void, distance: number): Rules;
}

export interface CustomTracks {
  /** Undefined for a built-in track. */
  labelOf(track: string): TrackLabel | undefined;
  /** The shared board of the track with this key. Its options leave the track out. Undefined if it is no such key. */
  boardOf(key: string): SharedBoardSpec | undefined;
  /** The game's rules and views take no code until this has finished. */
  load(): Promise<TrackCodes>;
}
