import { createRandom, createSession, SHOWN } from '@sundown/core';
import { describe, expect, test } from 'vitest';
import { autoplay, replayAt } from '../../../../testing/play.ts';
import { played } from '../../../../testing/played.ts';
import { STEP } from '../../../contract.ts';
import { asStored } from '../../../game.ts';
import { drive, EVERY_MODE, inWords, optionsFor, playAs, summaryOf } from '../../testing/driver.ts';
import { quickDraw } from '../../testing/game.ts';
import fc from 'fast-check';
import lateShown from '../../testing/duel-late-shown.json' with { type: 'json' };

const audit = ({ simulation }) => inWords(quickDraw.audit(simulation));

test('a stored duel whose signals were reported three seconds late gives its result, and is named', () => {
  const { options, seed, result } = lateShown;
  const actions = lateShown.actions.map(([step, at, player, type, value]) => ({ step, at, player, type, value }));
  const replay = replayAt(asStored(quickDraw, { rulesVersion: 1 }), options, seed, actions);
  expect(replay.result).toEqual(result);
  expect(audit(replay)).toMatch(/^Cue 1 .* later than any screen/);
});

describe.each([1, 2])('under rules version %i', (version) => {
  describe.each(['classic', 'bounty', 'duel'])('in %s', (mode) => {
    function untilCue(screenLag) {
      const game = drive({ mode }, { version, screenLag });
      return { game, ...game.until('cue') };
    }

    test.each([
      [1000, undefined],
      [1009, expect.stringMatching(/later than any screen/)],
      [Infinity, expect.stringMatching(/later than any screen/)],
    ])('a cue may wait for two gaps of 500 ms: reported after %d ms', (screenLag, finding) => {
      const { game, time } = untilCue(screenLag);
      game.runTo(time + 1100);
      expect(audit(game)).toEqual(finding);
    });

    test('a cue that is reported twice is named', () => {
      const { game, time, id } = untilCue(0);
      game.send(SHOWN, id, time + 50);
      game.runTo(time + 50);
      expect(audit(game)).toMatch(/twice/);
    });

    test('a cue that is reported before it was given is named', () => {
      const { game, time, id } = untilCue(0);
      game.send(SHOWN, id + 1, time + 50);
      game.runTo(time + 50);
      expect(audit(game)).toMatch(/before it was given/);
    });
  });

  test('a guard’s look, which outlasts a pause, may wait for two gaps after that pause', () => {
    const how = { version, screenLag: 1500 };
    const game = drive({ mode: 'bounty', poster: 'slim' }, how).skipTo(({ kind }) => kind === 'safe');
    const { time } = game.until('cue');
    game.pause(time + 500);
    game.runTo(time + 1600);
    expect(audit(game)).toBeUndefined();
  });

  /** Plays as a page does: a frame runs the rules, draws for a while, and only then reports its cues. */
  function playOnPoorScreen(options, seed, { slowness, speed, grain }) {
    const random = createRandom(seed, 'screen');
    const simulation = quickDraw.start(options, seed, { rulesVersion: version });
    const session = createSession(simulation, { step: STEP });
    const delay = () => (random.chance(slowness) ? random.pick([120, 499, 500, 501, 3000]) : random.between(0, 17));
    const read = (time) => Math.floor(time / grain) * grain;
    const reporters = version === 1 ? [0] : simulation.state.seats.map((_, seat) => seat);
    session.setSpeed(speed);
    for (let now = 0; !simulation.result(); now += delay()) {
      const events = session.frame(read(now));
      const frameBegan = now;
      now += delay();
      for (const event of events) {
        if (event.type !== 'cue') continue;
        for (const player of reporters) session.send({ player, type: SHOWN, value: event.id }, read(now));
      }
      for (const { type, lane = 0, role } of events) {
        if (role === 'townsfolk' || !['draw', 'lob', 'signal'].includes(type)) continue;
        for (const value of [8, 0]) session.send({ player: 0, type: lane, value }, read(now));
      }
      // Several may come before the next frame, and the first may be stamped while this one was drawn.
      for (let stamp = random.between(frameBegan, now); random.chance(slowness / 4); stamp = now) {
        session.pause(read(stamp + delay() * Number(stamp === now)));
        session.resume(read((now += 3000 + delay())));
      }
    }
    return { simulation };
  }

  test('no page is named, however it stalls, pauses, slows down or rounds its clock', () => {
    const screen = fc.record({
      slowness: fc.constantFrom(0.01, 0.2, 0.6, 1),
      speed: fc.constantFrom(1, 1, 0.75, 0.5),
      grain: fc.constantFrom(0.1, 1, 100),
    });
    const property = fc.property(fc.constantFrom(...EVERY_MODE), fc.nat(), screen, ([, options], seed, how) => {
      expect(audit(playOnPoorScreen(options, seed, how))).toBeUndefined();
    });
    fc.assert(property, { seed: 1, numRuns: process.env.FULL ? 200 : 15 });
  });
});

test.each(EVERY_MODE)('the autopilot’s %s is not named', (_, options) => {
  expect(audit(autoplay(quickDraw, options, 3))).toBeUndefined();
});

describe('a remark', () => {
  const remarksOn = ({ result }, speed = 100) =>
    quickDraw.remarks(played(quickDraw, optionsFor({ mode: result.mode }), result, { speed })).map(inWords);

  test('is not made on a quick player', () => {
    expect(remarksOn(playAs(220, optionsFor({}), 1))).toEqual([]);
  });

  test.each(['classic', 'bounty', 'duel'])('counts the hits of 0 ms in %s', (mode) => {
    const game = drive({ mode });
    for (let hits = 0; hits < 3; hits++) {
      const { lane = 0, time } = game.until(mode === 'duel' ? 'signal' : 'draw');
      game.press(lane, time);
    }
    game.runTo(Infinity);
    expect(remarksOn({ result: game.result() })).toEqual([expect.stringMatching(/^3 of 3 hits .* under 100 ms/)]);
  });

  test('goes by real time in a slowed game', () => {
    const game = playAs(90, optionsFor({ mode: 'duel' }), 1, { variation: 0 });
    expect(remarksOn(game, 100)).toHaveLength(1);
    expect(remarksOn(game, 50)).toEqual([]);
  });

  test.each([
    ['cues that were reported late', { screenLag: 900 }, 0],
    ['presses that were stamped long before they arrived', {}, 900],
  ])('counts %s, which set no fastest draw', (_, screen, late) => {
    const game = drive({}, screen);
    for (let wave = 0; wave < 2; wave++) {
      for (let hits = 0; hits < 3;) {
        const before = game.events.length;
        game.runTo(game.time);
        for (const { type, lane, time } of game.events.slice(before)) {
          if (type === 'draw') game.send(lane, 8, time + (screen.screenLag ?? 0) + 120, { late });
          if (type === 'hit') hits++;
        }
      }
    }
    game.runTo(Infinity);
    expect(remarksOn({ result: game.result() })).toEqual([expect.stringMatching(/^6 of 6 hits .* slow/)]);
    expect(summaryOf(game.options, game.result()).feats).toEqual([]);
  });
});
