import type { Measure, SharedBoardSpec } from '../../../contract.ts';
import { CUP_TRACKS, planOf, TRACK_PLANS } from '../../tracks/index.ts';
import { playersOf, type RallyOptions } from '../world/options.ts';

const fastest = (key: string): Measure => ({ key, wins: 'lowest', unit: 'time' });

const edition = (track: string, revision = planOf(track).revision) => `${track}/${revision}`;

/** The best lap on a track, in any mode. */
export const lapMeasure = (track: string, revision?: number) => fastest(`lap/${edition(track, revision)}`);

export function boardFor(options: RallyOptions): Measure | undefined {
  const { mode, track, level } = options;
  if (playersOf(options) > 1) return undefined;
  if (mode === 'race') return fastest(`race/${edition(track)}/${level}`);
  if (mode === 'trial') return fastest(`trial/${edition(track)}`);
  const revisions = CUP_TRACKS.map(({ revision }) => revision).join('.');
  return { key: `cup/${revisions}/${level}`, wins: 'highest', unit: 'points' };
}

export const SHARED_BOARDS = TRACK_PLANS.map(({ key, revision }): SharedBoardSpec => ({
  key: `trial/${key}`,
  options: { mode: 'trial', track: key },
  enteredBy: 'run',
  revision,
}));
