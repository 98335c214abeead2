/* All that the first cup's tracks do without. `loadKit` fetches it for a track that may need it. */
import { FRONTIER_LANDMARKS } from './scenery/landmarks/frontier.ts';
import { LANDMARKS, type Landmarks } from './scenery/landmarks/place.ts';
import { FRONTIER_THEMES } from './scenery/site/frontier-themes.ts';
import { THEMES } from './scenery/site/themes.ts';
import { fitLook as fitLookOf } from './scenery/works/fit-look.ts';
import type { Track } from '../tracks/track.ts';

export { HAZARD_LOOPS, hazardCalls, hazardLoops, loadFeatureSounds } from './hazards/sound.ts';
export { planWorks } from './works.ts';

export const themes = { ...THEMES, ...FRONTIER_THEMES };
export const landmarks: Landmarks = { ...LANDMARKS, ...FRONTIER_LANDMARKS };
export const fitLook = (track: Track) => fitLookOf(track, landmarks);
