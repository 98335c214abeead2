import { PAUSE, SHOWN } from '@sundown/core';
import { describe, expect, test } from 'vitest';
import { quickDraw } from '../testing/game.ts';
import { sitDown } from '../testing/table.ts';
import { trackCues } from './cue-reports.ts';

describe('a game that is continued', () => {
  /** The guard has just looked. Only that cue outlasts a pause. */
  function leftAtTheSafe(screenLag) {
    const table = sitDown({ mode: 'bounty', poster: 'slim' }, { screenLag }).skipTo(({ kind }) => kind === 'safe');
    const { id } = table.until('cue');
    table.pause();
    return { table, id, report: trackCues(table.state) };
  }

  test('reports, once, a cue that no frame had shown', () => {
    const { id, report } = leftAtTheSafe(Infinity);
    expect([report([]), report([])]).toEqual([[id], []]);
  });

  test('does not report a cue again', () => {
    expect(leftAtTheSafe(0).report([])).toEqual([]);
  });

  test('is not named, and keeps its first time, if the saved report was still on its way', () => {
    const { table, id, report } = leftAtTheSafe(100);
    const resumedAt = table.time;
    for (const cue of report([])) table.send(SHOWN, cue, resumedAt);
    table.runTo(resumedAt + 200);
    expect(table.state.Cue).toMatchObject({
      id: expect.arrayContaining([id]),
      shownAt: expect.arrayContaining([resumedAt]),
    });
    expect(quickDraw.audit(table.simulation)).toBeUndefined();
  });

  test.each(['classic', 'duel'])('in %s does not report a cue that its pause takes back', (mode) => {
    const table = sitDown({ mode }, { screenLag: Infinity });
    table.send(PAUSE, 0, table.until('cue').time);
    const report = trackCues(table.state);
    table.runTo(table.time);
    expect(report([])).toEqual([]);
  });
});
