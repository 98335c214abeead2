import type { Device } from '../../../input/device.ts';
import { t as menu } from '../messages/menu.ts';
import { t } from '../messages/play.ts';
import type { Face } from '../rules/deck.ts';
import type { PairsEvent } from '../rules/events.ts';
import { seatsFor, type PairsOptions } from '../rules/options.ts';
import type { CardState } from '../rules/readouts.ts';
import { leadersOf, type PairsResult } from '../rules/result.ts';
import { parMoves, PEEK, POINTS, SIZES } from '../rules/tuning.ts';
import type { PairsPlay } from './display.ts';

export function cardLabel(place: number, face: Face, state: CardState): string {
  const id = state === 'down' || state === 'matched' ? state : 'up';
  return t(`card.${id}`, { number: place + 1, face: t(`face.${face}`) });
}

/** A computer that the setup chose goes by its level, with its seat's number if another has that level too. */
export function seatName(play: PairsPlay, seat: number): string {
  const { seats } = play;
  const { computer, character } = seats[seat];
  const chosen = seatsFor(play.options).at(seat);
  if (play.isLive || !computer || chosen?.computer !== computer || chosen.character !== character)
    return play.nameOf(seat);
  const name = menu(`computer.${computer}`);
  const isAlone = seats.filter((other) => other.computer === computer).length === 1;
  return isAlone ? name : t('seat.numbered', { name, number: seat + 1 });
}

export function headline(result: PairsResult, play: PairsPlay): string {
  if (result.closed) return t('headline.closed');
  if (result.seats.length === 1) {
    if (result.moves <= parMoves(SIZES[play.options.size].pairs)) return t('headline.par');
    return t(result.seats[0].avoidable === 0 ? 'headline.memory' : 'headline.cleared');
  }
  const [winner, ...others] = leadersOf(result);
  if (others.length > 0) return t('headline.tie');
  return winner === play.you ? t('headline.you') : t('headline.winner', { name: seatName(play, winner) });
}

export function howToPlay({ mode }: PairsOptions, device: Device): string {
  const peek = mode === 'versus' ? [] : [t('help.peek', { cards: PEEK.cards, points: -POINTS.peek })];
  return [t('help.aim'), t(`help.mode.${mode}`), ...peek, t(`help.device.${device}`)].join(' ');
}

/** What a screen reader says of an event, if anything. */
export function spoken(event: PairsEvent, play: PairsPlay): string | undefined {
  switch (event.type) {
    case 'flipped':
    case 'glimpsed':
      return t('say.card', { number: event.place + 1, face: t(`face.${event.face}`) });
    case 'matched':
      return t('say.matched', { streak: event.streak });
    case 'turn':
      return event.seat === play.you ? t('say.your-turn') : t('say.turn', { name: seatName(play, event.seat) });
    case 'handed-over':
    case 'handed-back':
      return t(`say.seat.${event.type}`, { number: event.seat + 1 });
    case 'missed':
    case 'peek-ready':
    case 'cleared':
    case 'closed':
      return t(`say.event.${event.type}`);
    default:
      return undefined;
  }
}
