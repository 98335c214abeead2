import { search } from '@sundown/arcade/testing/rally-search';
import { rally, TRACKS } from '../rally-tracks.ts';
import type { Suite } from '../suite.ts';

const STYLES = ['clean', 'held', 'free'] as const;
const HEADER = ['Track', 'Clean', 'Two drift presses a second', 'Any rate', 'Gain from any rate'];

export const run: Suite = () =>
  [rally.rulesVersion, 1].map((rulesVersion) => {
    const rows = TRACKS.map(({ track, name }) => {
      const times = STYLES.map((style) => search({ track, style, rulesVersion }));
      const [, held, free] = times;
      return [name, ...times.map((time) => (time / 1000).toFixed(3)), `${(100 * (1 - free / held)).toFixed(1)}%`];
    });
    const title = `Canyon Rally under rules ${rulesVersion}: the fastest time trial that a search finds, in seconds`;
    return { title, rows: [HEADER, ...rows] };
  });
