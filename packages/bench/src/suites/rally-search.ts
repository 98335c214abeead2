import { RULES_VERSION } from '../../../../apps/arcade/src/games/rally/rules/versions.ts';
import { search } from '../../../../apps/arcade/src/games/rally/testing/search/search.ts';
import { TRACK_PLANS } from '../../../../apps/arcade/src/games/rally/tracks/index.ts';
import type { Suite } from '../suite.ts';

const TRIES = 30;
const STYLES = ['clean', 'held', 'free'] as const;
const HEADER = ['Track', 'Clean', 'Two drift presses a second', 'Any rate', 'Gain from any rate'];

export const run: Suite = () =>
  [RULES_VERSION, 1].map((rulesVersion) => {
    const rows = TRACK_PLANS.map(({ key, name }) => {
      const times = STYLES.map((style) => search({ track: key, style, rulesVersion, tries: TRIES }));
      const [, held, free] = times;
      return [name, ...times.map((time) => (time / 1000).toFixed(3)), `${(100 * (1 - free / held)).toFixed(1)}%`];
    });
    const title = `Canyon Rally under rules ${rulesVersion}: the fastest time trial that a search finds, in seconds`;
    return { title, rows: [HEADER, ...rows] };
  });
