import type { Report } from '../../rig/journal.ts';

const CUES = [
  'enter',
  'taunt',
  'count',
  'count',
  'count',
  'shoot',
  'reward',
];
const WAITS = [710, 910, 410, 410, 410, 610];

export function naive(report: Report) {
  let [next, wait, isPlaying] = [0, 0, false];

  function end() {
    if (isPlaying) report('ended');
    isPlaying = false;
  }

  return {
    play: () => ([next, wait, isPlaying] = [0, 0, true]),
    skip: end, // ✗ The cues that are left never come.
    update(dt: number) {
      if (!isPlaying || (wait -= dt) > 0) return;
      report(CUES[next]);
      wait = WAITS[next++]; // ✗ Each wait starts on a frame.
      if (next === CUES.length) end();
    },
    read: () => ({ isPlaying }),
  };
}
