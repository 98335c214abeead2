import type { ShowdownEvent } from '../rules/events.ts';
import { isGuess } from '../rules/result.ts';
import { FAULTS, realMilliseconds } from './words.ts';

/** Milliseconds. */
const LIFE = 1250;

/** Words that rise over a lane for a moment. */
export interface Floater {
  lane: number;
  text: string;
  note?: string;
  look: 'reward' | 'small' | 'penalty';
  /** Whether the player was hit, which also marks the whole screen. */
  hurts?: boolean;
  /** From 0 to 1. */
  progress: number;
}

function wordsFor(event: ShowdownEvent, speed: number): Omit<Floater, 'lane' | 'progress'> | undefined {
  switch (event.type) {
    case 'hit': {
      const { points, reaction, spoiled } = event;
      if (reaction === undefined) return { text: `+${points}`, look: 'small' };
      const caveat = spoiled ? ', paused' : isGuess(reaction, speed) ? ', a guess' : '';
      const note = realMilliseconds(reaction, speed) + caveat;
      return { text: `+${points}`, note, look: 'reward' };
    }
    case 'smash':
      return { text: `+${event.points}`, look: 'small' };
    case 'tumbler':
      return { text: `+${event.points}`, look: 'reward' };
    case 'fault':
      return {
        text: FAULTS[event.fault],
        look: 'penalty',
        hurts: event.fault === 'tooSlow' || event.fault === 'blast',
      };
    case 'miss':
      return { text: 'Miss', look: 'penalty' };
    case 'caught':
      return { text: 'Caught!', look: 'penalty' };
    case 'empty':
      return { text: 'Empty', look: 'penalty' };
    default:
      return undefined;
  }
}

/** A lane has one at a time: the latest. */
export function advanceFloaters(
  floaters: readonly Floater[],
  events: readonly ShowdownEvent[],
  elapsed: number,
  speed: number,
) {
  let next = floaters
    .map((floater) => ({ ...floater, progress: floater.progress + elapsed / LIFE }))
    .filter(({ progress }) => progress < 1);
  for (const event of events) {
    const words = wordsFor(event, speed);
    if (!words || !('lane' in event)) continue;
    next = [...next.filter(({ lane }) => lane !== event.lane), { ...words, lane: event.lane, progress: 0 }];
  }
  return next;
}
