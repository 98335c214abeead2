import './setup/setup.css';
import { METALS } from '../../art/scenery/trophy.ts';
import type { BoardLook } from '../presentation.ts';
import { medalFor } from './rules/results/race-result.ts';
import { TrackArt } from './setup/track-art.tsx';
import { t } from './setup/words.ts';
import { planOf } from './tracks/index.ts';

export const boardLook: BoardLook = {
  Art: ({ options }) => <TrackArt track={options.track} />,
  medalFor({ track }, time) {
    const medal = medalFor(planOf(track), time);
    return medal ? { name: t('medal', { medal }), colour: METALS[medal] } : undefined;
  },
};
