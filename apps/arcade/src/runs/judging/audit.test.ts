import { createSession } from '@sundown/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LATEST_DELIVERY, STEP } from '../../games/contract.ts';
import { SEEDED } from '../../testing/damage.ts';
import { auditLog } from './audit.ts';

const ENDLESS = { step: () => [], result: () => undefined };
/** A type that a key sends in every game. iOS stamps keys with 0. */
const KEY = 1;

/** What befalls a page after a frame. `heldFor` counts the frames that it draws before a press is delivered. */
const happenings = (speeds, stamps, mostHeld) =>
  fc.array(
    fc.record({
      gap: fc.oneof(fc.double({ min: 0, max: 40, noNaN: true }), fc.constantFrom(499, 500, 501, 60_000)),
      presses: fc.array(
        fc.record({
          share: fc.double({ min: 0, max: 1, noNaN: true }),
          heldFor: fc.nat(mostHeld),
          type: fc.nat(1),
          stamp: fc.constantFrom(...stamps),
        }),
        { maxLength: 3 },
      ),
      next: fc.constantFrom('play', 'play', 'play', 'play', 'pause', 'leave'),
      speed: fc.constantFrom(...speeds),
    }),
    { minLength: 5, maxLength: 60, size: 'max' },
  );

/** The log of a game that is paused, left and continued as `frames` say. `reopen` makes the next visit's session. */
function logOf(frames, first, reopen) {
  let session = first;
  let now = 5000;
  let underWay = [];
  session.frame(now);
  for (const { gap, presses, next, speed } of frames) {
    for (const { share, heldFor, type, stamp } of presses)
      underWay.push({
        heldFor,
        type: stamp === 'zero' ? KEY : type,
        stamp: { true: now + share * gap, zero: 0, future: 1e12 }[stamp],
      });
    for (const { heldFor, type, stamp } of underWay)
      if (heldFor === 0) session.send({ player: 0, type, value: 8 }, stamp);
    underWay = underWay.filter((press) => press.heldFor-- > 0);
    now += gap;
    if (next !== 'play') session.pause(now);
    if (next === 'leave') {
      const { steps } = session;
      session = reopen(session);
      session.skipTo(steps);
      underWay = [];
    }
    session.resume(now);
    session.frame(now);
    session.setSpeed(speed);
  }
  return session.actions;
}

const todaysPage = (actions) => createSession(ENDLESS, { step: STEP, maxLate: LATEST_DELIVERY, actions });
const firstPage = (actions) => createSession(ENDLESS, { step: STEP, actions });
const SLOW_MOTION = [1, 0.75, 0.5, 0.125];

test('whatever today’s page logs passes, however late or wild its stamps', () => {
  fc.assert(
    fc.property(happenings([...SLOW_MOTION, 10], ['true', 'zero', 'future'], 20), (frames) => {
      const actions = logOf(frames, todaysPage([]), (left) => todaysPage([...left.actions, ...left.pending]));
      expect(auditLog({ result: {}, game: 'any', rulesVersion: 2, actions })).toBeUndefined();
    }),
    SEEDED,
  );
});

test.each([
  { game: 'quick-draw', speeds: SLOW_MOTION, canContinue: false },
  { game: 'rally', speeds: [...SLOW_MOTION, 10], canContinue: false },
  { game: 'pairs', speeds: SLOW_MOTION, canContinue: true },
])(
  'whatever the first release logged in $game passes, with presses up to four frames late',
  ({ game, speeds, canContinue }) => {
    fc.assert(
      fc.property(happenings(speeds, ['true', 'zero'], 4), (frames) => {
        const played = canContinue
          ? frames
          : frames.map((frame) => (frame.next === 'leave' ? { ...frame, next: 'pause' } : frame));
        const actions = logOf(played, firstPage([]), (left) => firstPage(left.actions));
        expect(auditLog({ result: {}, game, rulesVersion: 1, actions })).toBeUndefined();
      }),
      SEEDED,
    );
  },
);

test.each([
  ['pairs', 2, 1000],
  ['rally', 2, 1000],
  ['a-new-game', 1, 1000],
  ['pairs', 1, 2000],
  ['quick-draw', 1, 2000],
  ['rally', 1, 20_000],
])('in %s of rules version %i a press may be %i ms late, and no more', (game, rulesVersion, most) => {
  const lateBy = (late) =>
    auditLog({
      result: {},
      game,
      rulesVersion,
      actions: [{ step: 5000, at: 40_000 - late, player: 0, type: 0, value: 8 }],
    });
  expect([lateBy(most), lateBy(most + 1)]).toEqual([
    undefined,
    { id: 'input.backdated', values: { input: 1, time: most + 1 } },
  ]);
});
