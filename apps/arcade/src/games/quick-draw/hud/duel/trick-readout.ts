import { formatNumber } from '../../../../messages/format.ts';
import type { Character } from '../../../contract.ts';
import { t } from '../../messages/play.ts';
import { characterOf, winsOf, type Duel } from '../../rules/duel/duel.ts';
import type { Picture, TimingTrick, Trick } from '../../rules/duel/tricks.ts';
import { announcedTrick, callInView, COUNTDOWN, timingInView } from '../../view/calls.ts';
import { entranceBanner } from '../banner.ts';
import { duellistName, type Audience } from '../words.ts';

/** A call as the HUD draws it. */
export interface Sign {
  pictures?: readonly Picture[];
  face?: Character;
  /** Written on a bell, or on a dial of its own. */
  figure?: string;
  word?: string;
  /** The coin or the clock, and how near it is to its moment. */
  moving?: { trick: TimingTrick; progress: number };
}

export interface TrickReadout {
  trick: Trick;
  /** The rule is large at first, and then a small reminder. */
  isAnnounced: boolean;
  /** Which round it is. */
  heading: string;
  /** The characters that are played at this screen, and the rest. */
  faces: Record<'own' | 'others', Character[]>;
  sign: Sign | undefined;
}

export const countSign = (beat: number): Sign => ({
  figure: beat < COUNTDOWN.shown ? formatNumber(COUNTDOWN.from - beat) : t('call.hidden'),
});

function signOf(duel: Duel, audience: Audience): Sign | undefined {
  const { trick, calls, rival } = duel.flow;
  const call = callInView(duel);
  if (!call) return undefined;
  const timing = timingInView(duel, audience.shown[0]);
  if (timing?.trick === 'countdown') return countSign(Math.floor(timing.progress * COUNTDOWN.from));
  if (timing) return { moving: timing };
  const { pictures, seats } = call;
  if (trick === 'bells') return { pictures, figure: formatNumber(calls.length) };
  if (trick === 'twins') return { pictures };
  if (trick === 'decoys') return { pictures, word: t('call.decoy', { picture: pictures[0] }) };
  if (seats.length === 0) return { pictures, word: t('call.horse') };
  return { face: characterOf(duel, seats[0]), word: duellistName(seats[0], rival, audience) };
}

export function trickReadoutOf(duel: Duel, audience: Audience): TrickReadout | undefined {
  const { trick, phase } = duel.flow;
  if (!trick || (phase !== 'entrance' && phase !== 'live')) return undefined;
  // A watcher is shown the first seat's rule.
  const own = audience.shown.length > 0 ? audience.shown : [0];
  const facesWhere = (isHere: boolean) =>
    winsOf(duel).flatMap((_, seat) => (own.includes(seat) === isHere ? characterOf(duel, seat) : []));
  const { title, line } = entranceBanner(duel);
  return {
    trick,
    heading: line ? `${title} · ${line}` : title,
    isAnnounced: announcedTrick(duel) !== undefined,
    faces: { own: facesWhere(true), others: facesWhere(false) },
    sign: signOf(duel, audience),
  };
}

/** What a screen reader says for a sign. */
export function describeSign({ word, figure, moving, pictures = [] }: Sign): string | undefined {
  if (moving) return moving.progress === 1 ? t('say.draw') : undefined;
  return word ?? figure ?? pictures.map((picture) => t('call.twin', { picture })).join(' ');
}
