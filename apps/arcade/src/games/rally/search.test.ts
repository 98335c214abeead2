import { describe, expect, it } from 'vitest';
import { search } from './testing/search/search.ts';
import { TRACKS } from './testing/stage.ts';

describe.runIf(process.env.FULL).each(TRACKS)(
  'a search for the fastest way round %s',
  { timeout: 600_000 },
  (track) => {
    const time = (style, rulesVersion) => search({ track, style, rulesVersion });
    const gain = (rulesVersion) => 1 - time('free', rulesVersion) / time('held', rulesVersion);

    it('gains no more than 2% from pressing drift more than twice a second', () => {
      expect(gain(2)).toBeLessThanOrEqual(0.02);
    });

    it('gains more under the first rules, so it can tell', () => {
      expect(gain(1)).toBeGreaterThan(0.02);
    });
  },
);
