import { TRACK_GAME } from '../../games/index.ts';
import { nameOfTrack } from '../../games/options.ts';
import type { TrackViews } from '../../games/presentation.ts';

const VIEWS = import.meta.glob<TrackViews>('../../games/*/track-views.tsx', { eager: true, import: 'trackViews' });

export const Track = VIEWS[`../../games/${TRACK_GAME.id}/track-views.tsx`];

export const titleOf = (code: string) => nameOfTrack(TRACK_GAME.customTracks!.labelOf(code)?.name);
