import './setup/setup.css';
import { METALS } from '../../art/scenery/trophy.ts';
import type { BoardLook } from '../presentation.ts';
import { medalWon } from './custom/medals.ts';
import { TrackArt } from './setup/track-art.tsx';
import { t } from './setup/words.ts';
import { isCustomKey, keyOf } from './tracks/custom.ts';
import { planOf } from './tracks/index.ts';

export const boardLook: BoardLook = {
  // A player's track has no picture until its code has been found.
  Art: ({ options: { track } }) => (isCustomKey(track) ? null : <TrackArt track={track} />),
  medalFor({ track }, time) {
    const key = keyOf(track);
    const medal = medalWon(isCustomKey(key) ? { key } : planOf(key), time);
    return medal ? { name: t('medal', { medal }), colour: METALS[medal] } : undefined;
  },
};
