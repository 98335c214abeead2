import type { Measure, SharedBoardSpec } from '../../../contract.ts';
import { isCustomKey, isWholeCustomKey, keyOf } from '../../tracks/custom.ts';
import { mirrorKey, planOf, TRACK_PLANS } from '../../tracks/index.ts';
import { playersOf, type RallyOptions, tracksOf } from '../world/options.ts';

const fastest = (key: string): Measure => ({ key, wins: 'lowest', unit: 'time' });

/** A player's track has one revision: any change to it gives another key. */
export const revisionOf = (track: string) => (isCustomKey(keyOf(track)) ? 1 : planOf(track).revision);

const edition = (track: string, revision = revisionOf(track)) => `${keyOf(track)}/${revision}`;

/** The best lap on a track, in any mode. */
export const lapMeasure = (track: string, revision?: number) => fastest(`lap/${edition(track, revision)}`);

export function boardFor(options: RallyOptions): Measure | undefined {
  const { mode, cup = 'canyon', mirror, level } = options;
  const tracks = tracksOf(options);
  if (playersOf(options) > 1) return undefined;
  if (mode === 'race') return fastest(`race/${edition(tracks[0])}/${level}`);
  if (mode === 'trial') return fastest(`trial/${edition(tracks[0])}`);
  const revisions = tracks.map((track) => planOf(track).revision).join('.');
  // The first cup's keys are older than the others, and don't name it.
  const name = mirror === 'on' ? `${mirrorKey(cup)}/` : cup === 'canyon' ? '' : `${cup}/`;
  return { key: `cup/${name}${revisions}/${level}`, wins: 'highest', unit: 'points' };
}

export const SHARED_BOARDS = TRACK_PLANS.map(({ key, revision }): SharedBoardSpec => ({
  key: `trial/${key}`,
  options: { mode: 'trial', track: key, mirror: 'off' },
  enteredBy: 'run',
  revision,
}));

export const customBoard = (key: string): SharedBoardSpec | undefined =>
  isWholeCustomKey(key)
    ? { key: `trial/${key}`, options: { mode: 'trial' }, enteredBy: 'run', revision: 1 }
    : undefined;
