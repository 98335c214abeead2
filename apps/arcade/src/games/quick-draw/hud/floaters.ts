import { t } from '../messages/play.ts';
import type { QuickDrawEvent } from '../rules/base/events.ts';
import { isGuess } from '../rules/base/result.ts';
import { realMilliseconds } from './words.ts';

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

function wordsFor(event: QuickDrawEvent, speed: number): Omit<Floater, 'lane' | 'progress'> | undefined {
  switch (event.type) {
    case 'hit': {
      const { points, reaction, spoiled } = event;
      if (reaction === undefined) return { text: t('floater.points', { points }), look: 'small' };
      const time = realMilliseconds(reaction, speed);
      const note = spoiled
        ? t('floater.paused', { time })
        : isGuess(reaction, speed)
          ? t('floater.guess', { time })
          : time;
      return { text: t('floater.points', { points }), note, look: 'reward' };
    }
    case 'smash':
      return { text: t('floater.points', { points: event.points }), look: 'small' };
    case 'tumbler':
      return { text: t('floater.points', { points: event.points }), look: 'reward' };
    case 'fault':
      return {
        text: t(`fault.${event.fault}`),
        look: 'penalty',
        hurts: event.fault === 'tooSlow' || event.fault === 'blast',
      };
    case 'miss':
      return { text: t('floater.miss'), look: 'penalty' };
    case 'caught':
      return { text: t('floater.caught'), look: 'penalty' };
    case 'empty':
      return { text: t('floater.empty'), look: 'penalty' };
    default:
      return undefined;
  }
}

/** A lane has one at a time: the latest. */
export function advanceFloaters(
  floaters: readonly Floater[],
  events: readonly QuickDrawEvent[],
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
