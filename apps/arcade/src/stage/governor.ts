import type { QUALITIES } from './quality.ts';

type Level = keyof typeof QUALITIES;

const LEVELS: readonly Level[] = ['low', 'medium', 'high'];
/** Milliseconds. Frames are judged by their median over a spell, so that one hitch changes nothing. */
const SPELL = 1000;
const FEWEST_FRAMES = 5;
/** Longer than a frame at 50 Hz. */
const SLOW_FRAME = 22;
/** The lowest level must be this much quicker than the first that was too slow, or it is not worth its looks. */
const WORTHWHILE = 0.9;
/** A screen that saves power runs at 30 Hz, whatever is drawn. */
const CAPPED_FRAME = 35;

/** Picks the quality level from measured frame times. It only steps down, since a level that flickers is worse. */
export function createGovernor(first: Level) {
  let level = first;
  let gaps: number[] = [];
  let firstSlow: { level: Level; gap: number } | undefined;
  let bearable = SLOW_FRAME;

  function judge(gap: number) {
    if (gap <= bearable) return;
    firstSlow ??= { level, gap };
    if (level !== 'low') level = LEVELS[LEVELS.indexOf(level) - 1];
    else if (gap <= CAPPED_FRAME && gap > firstSlow.gap * WORTHWHILE) {
      level = firstSlow.level;
      bearable = CAPPED_FRAME;
    }
  }

  return {
    level: () => level,
    /** `gap` is the time since the frame before. */
    note(gap: number) {
      gaps.push(gap);
      if (gaps.length < FEWEST_FRAMES || gaps.reduce((sum, each) => sum + each) < SPELL) return;
      judge(gaps.sort((a, b) => a - b)[gaps.length >> 1]);
      gaps = [];
    },
  };
}
