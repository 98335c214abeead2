import { createSession, PAUSE } from '@sundown/core';
import { describe, expect, it } from 'vitest';
import { STEP } from '../../contract.ts';
import { rally } from '../testing/game.ts';
import { cruising, stage } from '../testing/stage.ts';
import { ActionType } from './world/controls.ts';
import { stickHeldBy } from './world/readouts.ts';
import { DRIFT } from './world/tuning.ts';
import mashed from '../testing/drift-mash.json' with { type: 'json' };

describe('mashing the drift key', () => {
  function meanShove(period, rulesVersion) {
    const { race, you, press, stay } = cruising({}, { rulesVersion });
    let sum = 0;
    press({ right: true });
    stay(5000, () => {
      if (race.state.time % period === 0) for (const drift of [false, true]) press({ drift });
      if (race.state.time > 2000) sum += Math.hypot(race.Motion[you].shoveX, race.Motion[you].shoveZ);
    });
    return sum / (3000 / STEP);
  }

  it.each([8, 16, 96, 248])('every %i ms shoves a kart no more than two presses a second do', (period) => {
    expect(meanShove(period)).toBeLessThanOrEqual(1.1 * meanShove(504));
  });

  it('builds up speed under the first rules', () => {
    expect(meanShove(8, 1)).toBeGreaterThan(50);
  });
});

describe.each([
  ['in sand', { speed: 28, offset: -9.5 }],
  ['after a boost', { speed: 35 }],
])('a light brake %s', (_, place) => {
  function speedAfter(brake, rulesVersion) {
    const { race, you, send, stay } = cruising({ track: 'red-canyon' }, { ...place, rulesVersion });
    send({ player: 0, type: ActionType.brake, value: brake });
    stay(400);
    return race.Motion[you].speed;
  }

  it('keeps no more speed than no brake, as it does under the first rules', () => {
    for (const brake of [1, 4, 7]) expect(speedAfter(brake)).toBeLessThanOrEqual(speedAfter(0));
    expect(speedAfter(1, 1)).toBeGreaterThan(speedAfter(0, 1));
  });
});

it.each([
  [2, 1],
  [1, 2],
])('under rules %i, a backdated press makes the start boosts %i', (rulesVersion, count) => {
  const { send, run, seen } = stage({}, { atGo: false, rulesVersion });
  const rev = (at) => send(...[8, 0].map((value) => ({ player: 0, type: ActionType.accelerate, value, at })));
  run(2800);
  rev(2800);
  run(800);
  rev(3600);
  rev(2800);
  run(200);
  expect(seen('boost')).toHaveLength(count);
});

describe.each([
  ['the pause menu', (pause, releases) => [pause, ...releases]],
  ['a lost focus, whose releases come first', (pause, releases) => [...releases, pause]],
])('a pause by %s', (_, order) => {
  /** As the page logs it: everything is let go, and what is steered or pedalled is pressed again on resuming. */
  function pause({ race, you, send, press }) {
    const held = Object.keys(race.Input[you].held).filter((name) => race.Input[you].held[name] > 0);
    const releases = held.map((name) => ({ player: 0, type: ActionType[name], value: 0 }));
    send(...order({ player: 0, type: PAUSE, value: 0 }, releases));
    for (const name of held) if (name !== 'drift' && name !== 'item') press({ [name]: true });
  }

  function cooking(rulesVersion) {
    const scene = cruising({ mode: 'race' }, { rulesVersion });
    scene.give(scene.you, 'dynamite');
    scene.press({ item: true });
    scene.stay(400);
    pause(scene);
    scene.stay(800);
    return scene;
  }

  it('leaves lit dynamite in the hand until the player lets it go', () => {
    const { race, you, press, stay, seen } = cooking();
    press({ item: true });
    stay(400);
    expect(stickHeldBy(race, you)).toBeDefined();
    press({ item: false });
    stay(STEP);
    expect(seen('stick-thrown')).toHaveLength(1);
  });

  it('throws it under the first rules', () => {
    expect(cooking(1).seen('stick-thrown')).toHaveLength(1);
  });

  function drifting() {
    const scene = cruising();
    scene.press({ right: true, drift: true });
    scene.stay(640);
    pause(scene);
    scene.stay(400);
    expect(scene.seen('boost')).toEqual([]);
    return scene;
  }

  it('lets a drift go on unbroken if the key is taken up again', () => {
    const { press, stay, seen } = drifting();
    press({ drift: true });
    stay(1400);
    press({ drift: false });
    stay(STEP);
    expect([seen('hop').length, seen('boost')]).toMatchObject([1, [{ tier: 3 }]]);
  });

  it('ends a drift that is not taken up, with the boost that it had earned', () => {
    const { race, you, stay, seen } = drifting();
    stay(400);
    expect([race.Drift[you].direction, seen('boost')]).toMatchObject([0, [{ tier: 1 }]]);
  });

  it('earns no start boost for an accelerator that was held all along, and costs none', () => {
    const boosts = [2800, 2400].map((pausedAt) => {
      const scene = stage({}, { atGo: false });
      scene.press({ accelerate: true });
      scene.run(pausedAt);
      pause(scene);
      scene.run(2800 - pausedAt);
      if (pausedAt < 2800) scene.tap('drift');
      scene.run(400);
      return scene.seen('boost').length;
    });
    expect(boosts).toEqual([0, 1]);
  });
});

describe('a released run that mashes the drift key', () => {
  const actions = mashed.actions.map(([step, at, player, type, value]) => ({ step, at, player, type, value }));

  function replay(rulesVersion) {
    const simulation = rally.start(mashed.options, mashed.seed, { rulesVersion });
    const session = createSession(simulation, { actions });
    const { Motion, karts } = simulation.race;
    let fastest = 0;
    while (!session.result) {
      session.skipTo(session.steps + 1);
      fastest = Math.max(fastest, Math.hypot(Motion[karts()[0]].shoveX, Motion[karts()[0]].shoveZ));
    }
    return { fastest, result: session.result };
  }

  it('keeps its result under its own rules, and never slides at the speed of a drift under today’s', () => {
    expect(replay(1).result).toEqual(mashed.result);
    expect(replay(1).fastest).toBeGreaterThan(40);
    expect(replay(2).fastest).toBeLessThan(DRIFT.minSpeed);
  });

  it('is remarked on if a lap gives it away', () => {
    const remarks = (laps, rulesVersion = 1) =>
      rally
        .remarks({ result: { races: [{ track: 'red-canyon', rows: [{ laps }] }] }, rulesVersion })
        .map(rally.messages.phrase);
    expect(remarks([31_000, 19_700])).toEqual([expect.stringMatching(/mashed drift key/)]);
    expect([remarks([27_000]), remarks([19_700], 2)]).toEqual([[], []]);
  });
});
