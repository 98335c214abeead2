import { playSound } from '../../../audio/audio.ts';
import type { SoundName } from '../../../audio/sounds.ts';
import type { Duel } from '../rules/duel/duel.ts';
import type { Call, Picture, Trick } from '../rules/duel/tricks.ts';
import { announcedTrick, countInView } from './calls.ts';

/** Each rule is announced by a sound of its own. */
const BY_TRICK: Record<Trick, SoundName> = {
  decoys: 'warning',
  bells: 'safe-open',
  names: 'whistle',
  twins: 'match',
  countdown: 'ready',
};

export const TRICK_SOUNDS: readonly SoundName[] = [...Object.values(BY_TRICK), 'countdown'];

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

/** Sounds each rule and each number of a countdown, in the frame that first shows it. */
export function createTrickSounds(seat: number | undefined) {
  let last: ReturnType<typeof announcedTrick | typeof countInView>;
  return (duel: Duel) => {
    const trick = announcedTrick(duel);
    const shown = trick ?? countInView(duel, seat);
    if (shown !== last && trick) playSound(BY_TRICK[trick]);
    if (shown !== last && typeof shown === 'number') playSound('countdown');
    last = shown;
  };
}
