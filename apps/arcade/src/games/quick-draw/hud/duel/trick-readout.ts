import { formatNumber } from '../../../../messages/format.ts';
import type { Character } from '../../../contract.ts';
import { t } from '../../messages/play.ts';
import { characterOf, winsOf, type Duel } from '../../rules/duel/duel.ts';
import type { Picture, Trick } from '../../rules/duel/tricks.ts';
import { announcedTrick, callInView, countInView } from '../../view/calls.ts';
import { entranceBanner } from '../banner.ts';
import { duellistName, type Audience } from '../words.ts';

/** A call as the HUD draws it. */
export interface Sign {
  pictures?: readonly Picture[];
  face?: Character;
  /** Written on a bell, or on a dial of its own. */
  figure?: string;
  word?: string;
}

export interface TrickReadout {
  trick: Trick;
  /** The rule is large at first, and then a small reminder. */
  isAnnounced: boolean;
  /** Which round it is. */
  heading: string;
  /** By seat. */
  characters: Character[];
  sign: Sign | undefined;
}

function signOf(duel: Duel, audience: Audience): Sign | undefined {
  const { trick, calls, rival } = duel.flow;
  const call = callInView(duel);
  if (!call) return undefined;
  const count = countInView(duel, audience.shown[0]);
  if (count !== undefined) return { figure: count === 'hidden' ? t('call.hidden') : formatNumber(count) };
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
  const { title, line } = entranceBanner(duel);
  return {
    trick,
    heading: line ? `${title} · ${line}` : title,
    isAnnounced: announcedTrick(duel) !== undefined,
    characters: winsOf(duel).map((_, seat) => characterOf(duel, seat)),
    sign: signOf(duel, audience),
  };
}

/** What a screen reader says for a sign. */
export const describeSign = ({ word, figure, pictures = [] }: Sign) =>
  word ?? figure ?? pictures.map((picture) => t('call.twin', { picture })).join(' ');
