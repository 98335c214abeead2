import type { Device } from '../../input/device.ts';
import { capitalised, grouped } from '../words.ts';
import type { Face } from './rules/deck.ts';
import type { PairsEvent } from './rules/events.ts';
import { parMoves, PEEK, POINTS, SIZES, type Line } from './rules/numbers.ts';
import { sittersOf, type PairsOptions } from './rules/options.ts';
import type { CardState } from './rules/readouts.ts';
import type { PairsResult } from './rules/result.ts';
import { leadersOf } from './summary.ts';

export const LINE_NAMES: Record<Line, string> = {
  match: 'Matches',
  streak: 'Streaks',
  quick: 'Quick matches',
  miss: 'Misses',
  peek: 'Peeks',
  time: 'Time',
  efficiency: 'Efficiency',
  size: 'Size',
};

const YOU = 'You';

export const signed = (points: number) => (points === 0 ? '0' : (points > 0 ? '+' : '−') + grouped(Math.abs(points)));
export const counted = (count: number, one: string, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

export function cardLabel(place: number, face: Face, state: CardState): string {
  return `Card ${place + 1}, ${state === 'down' ? 'face down' : face}${state === 'matched' ? ', matched' : ''}`;
}

/** Seats that would share a name are told apart by their number. Someone who is `watching` is nobody's `You`. */
export function seatNames(options: PairsOptions, watching = false): string[] {
  const sitters = sittersOf(options);
  return sitters.map((sitter, seat) => {
    const isAlone = sitters.indexOf(sitter) === sitters.lastIndexOf(sitter);
    if (sitter === 'person') return isAlone && !watching ? YOU : `Player ${seat + 1}`;
    return capitalised(sitter) + (isAlone ? '' : ` ${seat + 1}`);
  });
}

export const turnOf = (name: string) => (name === YOU ? 'Your turn' : `${name}’s turn`);

export function headline(result: PairsResult, options: PairsOptions, watching = false): string {
  if (result.closed) return 'Closing time!';
  if (options.mode !== 'versus') {
    if (result.moves <= parMoves(SIZES[options.size].pairs)) return 'Sharp as a spur!';
    return result.seats[0].avoidable === 0 ? 'Never forgot a face!' : 'Table cleared!';
  }
  const leaders = leadersOf(result).map((seat) => seatNames(options, watching)[seat]);
  if (leaders.length > 1) return 'A split pot!';
  return leaders[0] === YOU ? 'You win!' : `${leaders[0]} wins!`;
}

export function howToPlay({ mode }: PairsOptions, device: Device): string {
  const peek = `Once its ring is full, Peek shows ${PEEK.cards} cards for ${-POINTS.peek} points.`;
  const aim = {
    solo: `Quick matches and streaks score more. ${peek}`,
    relaxed: `There is no clock, and a missed pair waits for you. ${peek}`,
    versus: 'A match earns another turn, and most pairs wins.',
  };
  const means = {
    keyboard: 'Click a card, or use the arrow keys and Enter.',
    touch: 'Tap a card to turn it.',
    pad: 'Choose a card with the stick, and turn it with A.',
  };
  return `Turn two cards at a time to find the pairs. ${aim[mode]} ${means[device]}`;
}

/** What a screen reader says of an event, if anything. */
export function spoken(event: PairsEvent, options: PairsOptions): string | undefined {
  switch (event.type) {
    case 'flipped':
    case 'glimpsed':
      return `${cardLabel(event.place, event.face, 'picked')}.`;
    case 'matched':
      return event.streak > 1 ? `A match, ${event.streak} in a row!` : 'A match!';
    case 'missed':
      return 'No match.';
    case 'turn':
      return `${turnOf(seatNames(options)[event.seat])}.`;
    case 'peek-ready':
      return 'Peek is ready.';
    case 'cleared':
      return 'All pairs found.';
    case 'closed':
      return 'The table has closed.';
    default:
      return undefined;
  }
}
