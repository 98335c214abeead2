import { createWorld } from 'bitecs';
import { describe, expect, test } from 'vitest';
import {
  continueRun,
  createSession,
  createSnapshots,
  loadGame,
  loadRun,
  recordRun,
  recordUnfinishedRun,
  replay,
  saveGame,
  saveRun,
  verify,
} from '../index.ts';
import { move, walkers } from '../testing/plain-game.ts';

const OPTIONS = { length: 800 };
const start = () => walkers.start(OPTIONS, 5);

/** At step 50 of 100. The walker goes at 2 from step 10, and a change to 3 awaits step 60. */
function halfPlayed(step?) {
  const game = start();
  const session = createSession(game, { step });
  session.frame(0);
  session.send(move(2), 80);
  session.frame(400);
  session.send(move(3), 480);
  return { game, session };
}

function finish(session) {
  session.frame(9000);
  session.send(move(1, 1), 9320);
  session.frame(9400);
  expect(session.result.places).toEqual([50 * 2 + 40 * 3, 10]);
  return verify(walkers, recordRun(walkers, OPTIONS, 5, session)).status;
}

describe('a save', () => {
  const { game: played, session: playing } = halfPlayed();
  const bytes = saveGame(played, playing);

  test('goes on from its step without replaying, and ends in a run that is confirmed', () => {
    const game = start();
    const session = createSession(game, loadGame(game, bytes));
    expect([session.steps, session.time, game.stepsRun, game.state.places]).toEqual([50, 400, 0, [80, 0]]);
    expect([session.actions, session.pending]).toEqual([playing.actions, playing.pending]);
    expect(finish(session)).toBe('confirmed');
  });

  test('without its log still has what was pending', () => {
    const game = start();
    const session = createSession(game, loadGame(game, saveGame(played, playing, { log: false })));
    expect(session.actions).toEqual([]);
    expect(finish(session)).toBe('differs');
  });

  test('keeps a step that is not whole', () => {
    const { game, session } = halfPlayed(1000 / 60);
    expect(loadGame(start(), saveGame(game, session))).toMatchObject({ from: 24, step: 1000 / 60 });
  });

  test('that is cut short or has any byte changed is refused, and the game is untouched', () => {
    const game = start();
    for (let index = 0; index < bytes.length; index++) {
      expect(() => loadGame(game, bytes.subarray(0, index))).toThrow(/is damaged or incomplete/);
      expect(() => loadGame(game, bytes.with(index, bytes[index] ^ 4))).toThrow(/is damaged or incomplete/);
    }
    expect(() => loadGame(game, 'text')).toThrow('a saved game must be a Uint8Array, got "text"');
    expect(game.state).toEqual(start().state);
  });

  test('that no session could go on from is refused, and the game is untouched', () => {
    const game = start();
    const impossible = saveGame(played, { actions: [], pending: [], steps: -1, step: 8 });
    expect(() => loadGame(game, impossible)).toThrow('The saved game is damaged');
    expect(game.state).toEqual(start().state);
  });
});

test('other things than a save are refused as what they are', () => {
  const snapshots = createSnapshots(createWorld());
  expect(() => loadGame(start(), snapshots.encode(snapshots.take()))).toThrow('This is a snapshot');
  expect(() => loadGame(start(), new ArrayBuffer(9))).toThrow('must be a Uint8Array, got "ArrayBuffer"');
});

describe('a saved run', () => {
  const { game, session } = halfPlayed();
  const options = { ...OPTIONS, title: 'Año 🐎' };
  const bytes = saveRun(walkers, options, 5, game, session);

  test('starts its own game, and goes on to a run that is confirmed', () => {
    const loaded = loadRun(walkers, bytes);
    expect(loaded).toMatchObject({ options, seed: 5, from: 50 });
    expect(finish(createSession(loaded.simulation, loaded))).toBe('confirmed');
  });

  test('is refused by name if it is of other rules, or damaged', () => {
    expect(() => loadRun({ ...walkers, id: 'runners' }, bytes)).toThrow('game must be "runners", got "walkers"');
    expect(() => loadRun({ ...walkers, rulesVersion: 2 }, bytes)).toThrow('rulesVersion must be 2, got 1');
    expect(() => loadRun(walkers, saveGame(game, session))).toThrow('The saved run must have format');
    for (let end = 0; end < bytes.length; end++)
      expect(() => loadRun(walkers, bytes.subarray(0, end))).toThrow('damaged or incomplete');
  });
});

describe('an unfinished run', () => {
  const run = JSON.parse(JSON.stringify(recordUnfinishedRun(walkers, OPTIONS, 5, halfPlayed().session)));

  test('replays as far as it goes, and proves no result', () => {
    const { simulation, steps, result } = replay(walkers, run);
    expect([simulation.state.places, steps, result]).toEqual([[80, 0], 50, undefined]);
    expect(verify(walkers, run).status).toBe('never-ends');
  });

  test('is continued to a run that is confirmed', () => {
    expect(finish(continueRun(walkers, run).session)).toBe('confirmed');
  });

  test('is refused by name if it is malformed or of other rules', () => {
    expect(() => continueRun(walkers, { ...run, pending: 3 })).toThrow('pending must be a list, got 3');
    expect(() => continueRun(walkers, { ...run, rulesVersion: 2 })).toThrow('rulesVersion must be 1, got 2');
  });
});

test('after taking over in the middle of a script, the rest of it does not fire', () => {
  const script = [10, 60].map((step) => ({ step, at: step * 8, ...move(step / 10) }));
  const session = createSession(start(), { actions: script });
  session.skipTo(50);
  session.takeOver();
  session.send(move(1, 1), 0);
  session.skipTo(100);
  expect(session.result.places).toEqual([90, 50]);
  expect(session.actions.map(({ step }) => step)).toEqual([10, 50]);
});
