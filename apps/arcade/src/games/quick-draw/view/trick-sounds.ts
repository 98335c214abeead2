import { playSound } from '../../../audio/audio.ts';
import type { SoundName } from '../../../audio/sounds.ts';
import type { Duel } from '../rules/duel/duel.ts';
import type { Call, Picture, TimingTrick, Trick } from '../rules/duel/tricks.ts';
import { announcedTrick, COUNTDOWN, timingInView } from './calls.ts';

/** Each rule is announced by a sound of its own. */
const BY_TRICK: Record<Trick, SoundName> = {
  decoys: 'warning',
  bells: 'safe-open',
  names: 'whistle',
  twins: 'catch',
  countdown: 'ready',
  coin: 'star',
  noon: 'safe-tick',
};

/** A timing trick is cut into equal beats, and has a sound at the start of each, and at its moment. */
const BEATS: Record<TimingTrick, { count: number; sounds: readonly SoundName[] }> = {
  countdown: { count: COUNTDOWN.from, sounds: Array<SoundName>(COUNTDOWN.shown).fill('countdown') },
  coin: { count: 2, sounds: ['coin', 'throw', 'coin'] },
  noon: { count: 4, sounds: ['countdown', 'countdown', 'countdown', 'countdown', 'wave'] },
};

export const TRICK_SOUNDS = [...Object.values(BY_TRICK), ...Object.values(BEATS).flatMap(({ sounds }) => sounds)];

/** A false call is as sharp as a true one, and differs in pitch. Twins sound as one note, and any other pair as two. */
// oxfmt-ignore
const PITCH: Record<Picture, number> = {
  revolver: 1, hat: 0.75, skull: 0.6, stallion: 0.5, chili: 1.33,
  horseshoe: 1, cactus: 0.84, boot: 0.71, guitar: 1.19,
  bell: 2,
};
/** A scale from the left, by which a seat is named. */
const SEAT_PITCH = [0.67, 0.75, 0.89, 1, 1.19, 1.33];

export function soundCall({ pictures, seats }: Call, panOf: (seat: number) => number) {
  for (const picture of new Set(pictures)) playSound(picture === 'bell' ? 'wave' : 'draw', { rate: PITCH[picture] });
  if (pictures.length === 0 && seats.length === 1)
    playSound('draw', { rate: SEAT_PITCH[seats[0]], pan: panOf(seats[0]) });
}

/** Sounds each rule and each beat, in the frame that first shows it. */
export function createTrickSounds(seat: number | undefined) {
  let last: Trick | number | undefined;
  return (duel: Duel) => {
    const [rule, timing] = [announcedTrick(duel), timingInView(duel, seat)];
    const beat = timing && Math.floor(timing.progress * BEATS[timing.trick].count);
    const sound = rule ? BY_TRICK[rule] : timing && BEATS[timing.trick].sounds.at(beat!);
    if (sound && (rule ?? beat) !== last) playSound(sound);
    last = rule ?? beat;
  };
}
