import { createRandom, PAUSE, SHOWN, STALL } from '@sundown/core';
import { query } from 'bitecs';
import { describe, expect, test } from 'vitest';
import { autoplay, playLive, RATES, replayAt } from '../../../testing/play.ts';
import { EVERY_MODE, optionsFor, playAs, summaryOf } from '../testing/driver.ts';
import { quickDraw } from '../testing/game.ts';
import { tallyIn } from './base/result.ts';
import fc from 'fast-check';

const FULL = Boolean(process.env.FULL);
const SCREENS = RATES.flatMap((hz) => [false, true].map((jitter) => ({ hz, jitter })));

/** Reports each cue `renderTime` into the frame that draws it, and presses 250 ms after that. `clock` rounds stamps. */
function steadyPlayer({ renderTime = 1.3, clock = (stamp) => stamp } = {}) {
  return ({ events, now, session, send }) => {
    const shown = now + renderTime;
    for (const { type, id, lane = 0 } of events) {
      if (type === 'cue') session.send({ player: 0, type: SHOWN, value: id }, clock(shown));
      if (type === 'draw' || type === 'signal') send({ player: 0, type: lane, value: 8 }, clock(shown + 250));
    }
  };
}

const reactionsIn = (result) =>
  tallyIn(result)
    .shots.filter(({ outcome }) => outcome === 'hit')
    .map(({ reaction }) => reaction);

describe.each(['classic', 'duel'])('in %s, a player who reacts in 250 ms', (mode) => {
  function expectTimedExactly(how) {
    const reactions = reactionsIn(playLive(quickDraw, optionsFor({ mode }), 7, how).result);
    expect(reactions.length).toBeGreaterThanOrEqual(12);
    for (const reaction of reactions) expect(Math.abs(reaction - 250)).toBeLessThanOrEqual(1);
  }

  test.each(SCREENS)('is timed at 250 ± 1 at $hz Hz (jitter: $jitter), also with presses 100 ms late', (screen) => {
    for (const late of [0, 100]) expectTimedExactly({ ...screen, late, player: steadyPlayer() });
  });

  test('is timed the same after a stall of 80 ms before the cue is drawn and another before the press is handled', () => {
    expectTimedExactly({ hz: 60, late: 80, player: steadyPlayer({ renderTime: 80 }) });
  });
});

test.each([16.7, 100])('a clock that moves in steps of %f ms gives whole numbers and no record under 100', (grain) => {
  const clock = (stamp) => Math.floor(stamp / grain) * grain;
  const options = optionsFor({});
  const { result } = playLive(quickDraw, options, 7, { player: steadyPlayer({ clock }) });
  const { stats, feats } = summaryOf(options, result);
  for (const value of Object.values(stats)) expect(value).toSatisfy(Number.isInteger);
  expect(feats[0].value).toBeGreaterThanOrEqual(Math.max(250 - grain - 1, 100));
});

/** The last two posters hold every kind of round between them. */
const MODES = EVERY_MODE.filter(([name]) => FULL || !/bull|ruby|slim/.test(name));

describe.each(MODES)('%s', (_, options) => {
  test('replays to the same result on any screen, whatever is queried in between', () => {
    const { actions, result } = playAs(300, options, 11);
    const between = ({ state }) => {
      for (const name of ['Bottle', 'Bullet', 'Stick', 'Figure', 'Cue']) {
        if (name in state) query(state.world, [state[name], state.timers.Timer]);
      }
    };
    expect(tallyIn(result).shots.length).toBeGreaterThan(2);
    for (const screen of SCREENS.filter(({ jitter }) => jitter || FULL)) {
      expect(replayAt(quickDraw, options, 11, actions, { ...screen, between }).result).toEqual(result);
    }
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  });

  test('rewards honest play over mashing and holding', () => {
    const cheat = (every, lanes, releases) => (simulation, seed) => {
      const random = createRandom(seed, 'masher');
      return (time) => {
        const at = time - 8;
        const cues = simulation.state.events.filter(({ type }) => type === 'cue');
        const shown = cues.map(({ id }) => ({ at, player: 0, type: SHOWN, value: id }));
        if (at % every !== 0) return shown;
        const type = random.pick(lanes);
        return [...shown, ...(releases ? [8, 0] : [8]).map((value) => ({ at, player: 0, type, value }))];
      };
    };
    const lanes = options.mode === 'duel' ? [0] : [0, 1, 2];
    const cheats = [cheat(96, lanes, true), cheat(400, lanes, true), cheat(96, [0], true), cheat(1e9, lanes, false)];
    for (let seed = 0; seed < (FULL ? 20 : 2); seed++) {
      const honest = playAs(350, options, seed, { slips: 0 }).result;
      const against = (pilot) => (simulation) => {
        // In a duel among people the other seats play honestly.
        const [own, others] = [pilot(simulation, seed), quickDraw.autopilot(simulation, seed)];
        return (time) => [...own(time), ...others(time).filter(({ player }) => player > 0)];
      };
      for (const pilot of cheats) {
        const { result } = autoplay(quickDraw, options, seed, against(pilot));
        if (quickDraw.board(options)) expect(tallyIn(result).score).toBeLessThan(tallyIn(honest).score / 2);
        expect(result.winner).not.toBe(0);
      }
    }
  });

  test('comes to an end, with a sound result, whatever a log holds', () => {
    const odd = fc.constantFrom(-1e15, -9, 0.5, NaN, Infinity, 1e15);
    const action = fc.record({
      step: fc.nat(14_000),
      early: fc.oneof({ weight: 8, arbitrary: fc.integer({ min: -20, max: 400 }) }, odd),
      player: fc.oneof({ weight: 8, arbitrary: fc.constant(0) }, fc.integer({ min: -1, max: 5 })),
      type: fc.oneof({ weight: 8, arbitrary: fc.constantFrom(0, 1, 2, PAUSE, SHOWN, STALL) }, odd),
      value: fc.oneof(fc.nat(40), fc.constant(0), odd),
    });
    const property = fc.property(fc.nat(), fc.array(action, { maxLength: 60, size: 'max' }), (seed, forged) => {
      const byStep = new Map(forged.map(({ step, early, ...command }) => [step, { ...command, at: step * 8 - early }]));
      const { result } = autoplay(quickDraw, options, seed, (simulation) => {
        // The autopilot keeps the game going, so that the forgeries reach its later rounds.
        const honest = quickDraw.autopilot(simulation, seed);
        return (time) => [...honest(time), ...(byStep.has(time / 8) ? [byStep.get(time / 8)] : [])];
      });
      const { score = 0, stats } = summaryOf(options, result);
      for (const value of [score, ...Object.values(stats)]) expect(Number.isInteger(value) && value >= 0).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: FULL ? 200 : 5 });
  });
});
