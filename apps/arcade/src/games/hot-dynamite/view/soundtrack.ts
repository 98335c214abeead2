import { playSound, setMusicMood, startLoop, type Loop } from '../../../audio/audio.ts';
import type { SoundName } from '../../../audio/sounds.ts';
import { standingOf, type Camp, type CampEvent } from '../rules/camp.ts';
import type { Sight } from '../rules/sight.ts';
import { FUSE } from '../rules/tuning.ts';

const STEREO_WIDTH = 0.8;

const BY_EVENT = {
  lit: 'ready',
  throw: 'throw',
  catch: 'catch',
  whiff: 'feint',
  fumble: 'yelp',
  blast: 'blast',
  flare: 'chili',
  comeback: 'rescue',
} satisfies Record<CampEvent['type'], SoundName>;

export const SOUNDS: readonly SoundName[] = [
  ...Object.values(BY_EVENT),
  'boost',
  'star',
  'safe-tick',
  'fuse',
  'celebration',
  'defeat',
];

export function createSoundtrack(seats: number) {
  const panOf = (seat: number) => (seats === 1 ? 0 : STEREO_WIDTH * ((2 * seat) / (seats - 1) - 1));
  let hiss: Loop | undefined;
  let wasBullseye = false;

  function hush() {
    hiss?.stop();
    hiss = undefined;
  }

  return {
    stop() {
      hush();
      setMusicMood('normal');
    },
    hear(event: CampEvent) {
      const pan = panOf(event.seat);
      playSound(BY_EVENT[event.type], { pan, volume: event.type === 'flare' && !event.isHit ? 0.25 : 1 });
      if (event.type === 'throw' && event.isFastball) playSound('boost', { pan, volume: 0.6 });
      if (event.type === 'catch' && event.isCloseCall) playSound('star', { pan });
    },
    /** The fuse hisses higher as it shortens, and the aim ticks on each bullseye. */
    follow(camp: Camp, { fuse, hold }: Sight) {
      if (fuse?.stopped === 0) (hiss ??= startLoop('fuse')).set({ rate: 1.6 - (0.7 * fuse.left) / FUSE.duration });
      else hush();
      const aim = hold?.aim;
      if (aim?.isBullseye && !wasBullseye) playSound('safe-tick', { pan: panOf(aim.target) });
      wasBullseye = aim?.isBullseye ?? false;
      setMusicMood(seats > 2 && standingOf(camp).length === 2 ? 'hurried' : 'normal');
    },
  };
}
