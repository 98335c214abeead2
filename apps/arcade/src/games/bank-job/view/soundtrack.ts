import { playSound, setMusicMood } from '../../../audio/audio.ts';
import type { SoundName } from '../../../audio/sounds.ts';
import type { Heist, HeistEvent } from '../rules/heist.ts';
import { TUMBLERS } from '../rules/tuning.ts';
import { tumblersShown } from './readout.ts';

/** The draw's crack means "let go" and nothing else, so a feint never makes it. */
const BY_EVENT: Record<HeistEvent['type'], readonly SoundName[]> = {
  doze: ['snore'],
  feint: ['snore'],
  stir: ['stir'],
  turn: ['draw'],
  look: ['land'],
  caught: ['yelp', 'too-soon'],
  closeCall: ['whistle'],
  tumbler: ['match'],
  over: [],
};

export const SOUNDS: readonly SoundName[] = [
  ...new Set(Object.values(BY_EVENT).flat()),
  'safe-tick',
  'safe-open',
  'celebration',
  'defeat',
];

const CLICKS_PER_TUMBLER = 24;
const STEREO_WIDTH = 0.8;
/** Of what happens to a seat that is not played at this screen. */
const RIVALS_VOLUME = 0.4;

export function createSoundtrack(seats: number, shown: readonly number[]) {
  const heard = shown.length > 0 ? shown : [0];
  let clicks: number[] = [];

  const placed = (seat: number) => ({
    pan: STEREO_WIDTH * ((2 * seat + 1) / seats - 1),
    volume: heard.includes(seat) ? 1 : RIVALS_VOLUME,
  });
  const pitchOf = (heist: Heist, seat: number) => 0.8 + (0.7 * tumblersShown(heist, seat)) / TUMBLERS;

  return {
    hear(event: HeistEvent, heist: Heist) {
      const rate = event.type === 'tumbler' ? pitchOf(heist, event.seat) : 1;
      for (const name of BY_EVENT[event.type]) playSound(name, 'seat' in event ? { ...placed(event.seat), rate } : {});
    },
    follow(heist: Heist) {
      const { guard, isOver } = heist.state;
      const isNearlyOpen = heist.robbers.some((_, seat) => tumblersShown(heist, seat) >= TUMBLERS - 1);
      setMusicMood(isOver ? 'normal' : guard.phase !== 'doze' ? 'hushed' : isNearlyOpen ? 'hurried' : 'normal');
      for (const seat of heard) {
        const click = Math.floor(tumblersShown(heist, seat) * CLICKS_PER_TUMBLER);
        if (click > clicks[seat]) playSound('safe-tick', { ...placed(seat), rate: pitchOf(heist, seat) });
        clicks[seat] = click;
      }
    },
    stop() {
      setMusicMood('normal');
      clicks = [];
    },
  };
}
