import { expect, test } from 'vitest';
import { syncTest } from '../index.ts';
import { move, plainSnapshots, randomLog, walkers } from '../testing/plain-game.ts';

const PRESSES = [20, 60].map((step, index) => ({ step, at: step * 8, ...move(index + 1) }));

/** Tests rules made of `start(state)`, which gives a step function or a part of a simulation. */
function tried(start, more?) {
  const rules = {
    id: 'faulty',
    rulesVersion: 1,
    start() {
      const state = { score: 0 };
      const made = start(state);
      const parts = typeof made === 'function' ? { step: made } : made;
      const step = (actions, time) => [parts.step(actions, time / 8 - 1)].filter(Array.isArray).flat();
      return { result: () => undefined, snapshots: plainSnapshots(state), ...parts, step };
    },
  };
  return () => syncTest(rules, { options: {}, seed: 1, actions: PRESSES, steps: 100, ...more });
}

test('sound rules pass, with a log or a bot, to their end or for the steps asked', () => {
  expect(syncTest(walkers, { options: { length: 800 }, seed: 1, actions: randomLog(1, 100) })).toBe(100);
  expect(syncTest(walkers, { options: {}, seed: 1, steps: 30 })).toBe(30);
  const bot = (game, step) => (step >= 10 && game.state.speeds[0] === 0 ? [move(5)] : []);
  expect(syncTest(walkers, { options: { goal: 100 }, seed: 1, actions: bot })).toBe(30);
});

test('a counter in a closure', () => {
  const start = (state) => {
    let count = 0;
    return () => (state.score = ++count);
  };
  expect(tried(start)).toThrow('Step 0 differs after a rollback: state.score: 1 and 2');
});

test('a held key in a closure', () => {
  const start = (state) => {
    let held = 0;
    return ([press]) => (state.score += held = press?.value ?? held);
  };
  // The first rollback over the press goes back 8 steps, to 13, with the key still held.
  expect(tried(start)).toThrow('Step 13 differs after a rollback: state.score: 0 and 1');
});

test('a closure that is read long after any rollback', () => {
  const start = (state) => {
    let chosen = 0;
    return ([press], step) => {
      chosen = press?.value ?? chosen;
      if (step === 90) state.score = chosen;
    };
  };
  expect(tried(start)).toThrow('Step 90 differs after loading into a new game: state.score: 2 and 0');
});

test('a counter in a module', () => {
  let nextId = 0;
  const start = (state) => (actions) => actions.length > 0 && (state.score = ++nextId);
  expect(tried(start)).toThrow('Step 20 differs in a second game: state.score: 1 and 3');
});

test.each([true, false])('a module variable that is read long after it is set (reset at the start: %s)', (isReset) => {
  let chosen = 0;
  const start = (state) => {
    if (isReset) chosen = 0;
    return ([press], step) => {
      chosen = press?.value ?? chosen;
      if (step === 40) state.score = chosen;
    };
  };
  expect(tried(start)).toThrow(
    /^Step 40 differs after loading into a new game: state.score: 1 and [02]\nLikely causes: /,
  );
});

test('unseeded randomness', () => {
  const start = (state) => (_actions, step) => step === 7 && (state.score = Math.random());
  expect(tried(start)).toThrow(/^Step 7 differs in a second game: state.score/);
});

test('what only a wrong guess leaves behind', () => {
  const start = (state) => {
    let wasMissed = false;
    return (actions, step) => {
      if (step !== 20) return;
      wasMissed ||= actions.length === 0;
      state.score = Number(wasMissed);
    };
  };
  expect(tried(start)).toThrow('Step 20 differs after a rollback: state.score: 0 and 1');
});

test('events that differ while the state does not', () => {
  const start = () => {
    let shots = 0;
    return (actions) => actions.map(() => ({ type: 'shot', id: ++shots }));
  };
  expect(tried(start)).toThrow('Step 20 differs after a rollback: events.0.id is 2, not 1');
});

test('a result that a restore does not undo', () => {
  const start = () => {
    let result;
    return { step: (_actions, step) => step === 50 && (result = 'won'), result: () => result };
  };
  expect(tried(start)).toThrow(/^Step 43 differs after a rollback: the game is still over/);
});

test('a result made from hidden state', () => {
  const start = (state) => {
    let presses = 0;
    const step = (actions, index) => ((presses += actions.length), (state.score = index));
    return { step, result: () => (state.score === 50 ? { presses } : undefined) };
  };
  expect(tried(start)).toThrow(/^Step 50 differs after a rollback: result.presses is \d+, not 1\nLikely causes: /);
});

test('a field that the bytes lose', () => {
  const start = (state) => {
    const snapshots = plainSnapshots(state);
    const encode = ({ score }) => snapshots.encode({ score: score % 50 });
    return { step: () => state.score++, snapshots: { ...snapshots, encode } };
  };
  expect(tried(start)).toThrow(/^Step 50 differs after loading into a new game/);
});

test('rules that throw on a restored game', () => {
  const start = (state) => {
    let target;
    return (_actions, step) => {
      if (step === 5) target = { points: 3 };
      if (step === 70) state.score = target.points;
    };
  };
  expect(tried(start)).toThrow(/^Step 70 differs after loading into a new game: the rules threw TypeError/);
});

test('a test that could not fail is refused', () => {
  expect(tried(() => ({ step() {}, snapshots: undefined }))).toThrow("the simulation's snapshots must be given");
  expect(tried(() => () => {}, { steps: 0 })).toThrow('the steps played must be 1 or more');
  expect(tried(() => () => {}, { depth: 0 })).toThrow(/^depth must be/);
});
