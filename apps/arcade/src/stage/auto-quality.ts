import type { QUALITIES } from './quality.ts';

type Level = keyof typeof QUALITIES;

const LEVELS: readonly Level[] = ['low', 'medium', 'high'];
/** Milliseconds. Frames are judged by their median over a window this long, so that one hitch changes nothing. */
const WINDOW = 1000;
const FEWEST_FRAMES = 5;
/** Longer than a frame at 50 Hz. */
const SLOW_FRAME = 22;
/** A screen that saves power runs at 30 Hz, whatever is drawn. */
const CAPPED_FRAME = 35;
/** On such a screen a level will do if its frames are at most this much longer than those of the lowest. */
const TOLERANCE = 1.1;
/** In windows: the wait before a level is tried again, its growth with each failure, and how long a level must hold to clear its failures. */
const RETRY = { wait: 8, growth: 5, forgiven: 60 };

/**
 * Picks the quality level from measured frame times, up to the `highest`. Frames that keep pace with the screen don't
 * show how much room is left, so the only way up is to try. Each failure makes the next try rarer.
 */
export function createAutoQuality(highest: Level) {
  const levels = LEVELS.slice(0, LEVELS.indexOf(highest) + 1).map((name) => ({ name, gap: 0, failures: 0 }));
  let index = levels.length - 1;
  let gaps: number[] = [];
  let longestGoodGap = SLOW_FRAME;
  /** Good windows in a row at this level. */
  let goodWindows = 0;

  function moveTo(next: number) {
    index = Math.max(0, next);
    goodWindows = 0;
  }

  function adjust(gap: number) {
    const level = levels[index];
    level.gap = gap;
    if (gap <= SLOW_FRAME) longestGoodGap = SLOW_FRAME;
    if (gap <= longestGoodGap) {
      if (++goodWindows === RETRY.forgiven) for (const proven of levels.slice(0, index + 1)) proven.failures = 0;
      const above = levels.at(index + 1);
      if (above && goodWindows >= RETRY.wait * RETRY.growth ** (above.failures - 1)) moveTo(index + 1);
    } else if (index === 0 && gap <= CAPPED_FRAME) {
      longestGoodGap = gap * TOLERANCE;
      moveTo(levels.findLastIndex((each) => each.gap <= longestGoodGap));
    } else {
      level.failures++;
      moveTo(index - 1);
    }
  }

  return {
    level: () => levels[index].name,
    /** `gap` is the time since the frame before. */
    note(gap: number) {
      gaps.push(gap);
      if (gaps.length < FEWEST_FRAMES || gaps.reduce((sum, each) => sum + each) < WINDOW) return;
      adjust(gaps.sort((a, b) => a - b)[gaps.length >> 1]);
      gaps = [];
    },
  };
}
