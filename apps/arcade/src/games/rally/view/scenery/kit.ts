import { CUPS, originalKey } from '../../tracks/index.ts';
import type { TrackPlan } from '../../tracks/plan.ts';
import type * as Features from '../features.ts';
import { LANDMARKS } from './landmarks/place.ts';
import { THEMES } from './site/themes.ts';

type Kit = Pick<typeof Features, 'themes' | 'landmarks'> & Partial<typeof Features>;

const PLAIN_KIT: Kit = { themes: THEMES, landmarks: LANDMARKS };
let fullKit: Kit | undefined;

/** The first cup's tracks, mirrored or not, have nothing that the plain kit can't draw. */
export const isPlain = (key: string) => CUPS.canyon.some((plan) => plan.key === (originalKey(key) ?? key));

/** Fetches what these tracks are drawn and heard with; without any, what every track is. Undefined if all is here. */
export function loadKit(keys?: readonly string[]): Promise<void> | undefined {
  if (fullKit || keys?.every(isPlain)) return undefined;
  return import('../features.ts').then(async (features) => {
    await features.loadFeatureSounds();
    fullKit = features;
  });
}

export function kitFor(plan: TrackPlan): Kit {
  const kit = isPlain(plan.key) ? PLAIN_KIT : fullKit;
  if (!kit) throw new Error(`Track "${plan.key}" can't be drawn before loadKit has finished`);
  return kit;
}
