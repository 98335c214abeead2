import { PAUSE, SHOWN } from '@sundown/core';
import { describe, expect, test } from 'vitest';
import { drive } from '../testing/driver.ts';
import { quickDraw } from '../testing/game.ts';
import { trackCues } from './cue-reports.ts';

describe('a game that is continued', () => {
  /** The guard has just looked. Only that cue outlasts a pause. */
  function leftAtTheSafe(screenLag) {
    const game = drive({ mode: 'bounty', poster: 'slim' }, { screenLag }).skipTo(({ kind }) => kind === 'safe');
    const { id } = game.until('cue');
    game.pause();
    return { game, id, report: trackCues(game.state, [0]) };
  }

  test('reports, once, a cue that no frame had shown', () => {
    const { id, report } = leftAtTheSafe(Infinity);
    expect([report([]), report([])]).toEqual([[{ player: 0, type: SHOWN, value: id }], []]);
  });

  test('does not report a cue again', () => {
    expect(leftAtTheSafe(0).report([])).toEqual([]);
  });

  test('is not named, and keeps its first time, if the saved report was still on its way', () => {
    const { game, id, report } = leftAtTheSafe(100);
    const resumedAt = game.time;
    for (const { value } of report([])) game.send(SHOWN, value, resumedAt);
    game.runTo(resumedAt + 200);
    expect(game.state.Cue).toMatchObject({
      id: expect.arrayContaining([id]),
      shownAt: expect.arrayContaining([resumedAt]),
    });
    expect(quickDraw.audit(game.simulation)).toBeUndefined();
  });

  test.each(['classic', 'duel'])('in %s does not report a cue that its pause takes back', (mode) => {
    const game = drive({ mode }, { screenLag: Infinity });
    game.send(PAUSE, 0, game.until('cue').time);
    const report = trackCues(game.state, [0]);
    game.runTo(game.time);
    expect(report([])).toEqual([]);
  });
});

test.each([[[1, 3]], [[2]], [[]]])('a screen with the seats %j reports the signal for each of them', (shown) => {
  const game = drive({ mode: 'duel', players: '4' });
  const report = trackCues(game.state, shown);
  expect(report([game.until('cue')])).toEqual(shown.map((player) => ({ player, type: SHOWN, value: 1 })));
});
