import { describe, expect, it } from 'vitest';
import { STEP } from '../../contract.ts';
import { DRIVERS } from '../testing/drive.ts';
import { everything } from '../testing/everything.ts';
import { EIGHT, square, SQUARE } from '../testing/square.ts';
import { stage } from '../testing/stage.ts';
import { buildTrack } from '../tracks/build.ts';
import { forkSpot } from '../tracks/forks.ts';
import { distanceBetween } from '../tracks/geometry.ts';
import { bodiesAt, overlapAt, signalAt } from '../tracks/hazards.ts';
import { locate } from '../tracks/locate.ts';
import { mirrorPlan } from '../tracks/mirror.ts';
import { placeKart } from './mechanics/kart.ts';
import { avoidHazards } from './pilot/hazards.ts';
import { addPilot } from './pilot/pilot.ts';
import { poseOf } from './world/pose.ts';
import { isBeingRescued } from './world/readouts.ts';
import { KART_RADIUS, STAR } from './world/tuning.ts';

// The square's first long straight runs east along z = −100, from 117 to 257 m. At 187 m it is at x = 100.
function on(changes, chosen = {}) {
  const scene = stage(chosen, { plan: square(changes) });
  scene.press({ accelerate: true });
  return scene;
}
const crossing = (kind, delay) => ({ hazards: [{ kind, distance: 187, side: 1, period: 12, delay }] });

describe('a hazard', () => {
  const track = buildTrack(everything);
  const times = Array.from({ length: 200 }, (_, index) => index * 97 - 3000);

  it('reaches the wall on its side at its delay, after 2.5 s of warning, and again each period', () => {
    const built = buildTrack(square(crossing('train', 5)));
    const [train] = built.hazards;
    for (const time of [-7000, 5000, 17_000]) {
      const locomotive = bodiesAt(built, train, time).find(({ member }) => member === 0)!;
      // Its middle is 4 m behind its front, and the wall is 11.5 m to the right of the centre line.
      expect([locomotive.x, locomotive.z]).toEqual([expect.closeTo(100, -0.4), expect.closeTo(-100 + 11.5 + 4)]);
      const phases = [-2510, -2490, -10, 10, 3140, 3160].map(
        (after) => signalAt(train, train.zones[0], time + after).phase,
      );
      expect(phases).toEqual(['clear', 'warning', 'warning', 'passing', 'passing', 'clear']);
    }
  });

  it('hits where it is drawn', () => {
    for (const hazard of track.hazards) {
      const bodies = times.flatMap((time) => bodiesAt(track, hazard, time).map((body) => ({ ...body, time })));
      expect(bodies.length).toBeGreaterThan(50);
      for (const { x, z, along, time } of bodies) {
        const distance = hazard.zones[0].to - along;
        const slice = track.slices[Math.round(distance / track.spacing)];
        const offset = (z - slice.z) * slice.forwardX - (x - slice.x) * slice.forwardZ;
        expect(overlapAt(hazard, { x, z, distance, offset }, time, 0)).not.toBe(0);
      }
    }
  });

  it('is the mirror image of itself on the mirrored track', () => {
    const mirrored = buildTrack(mirrorPlan(everything));
    const places = (each, side) =>
      each.hazards.flatMap((hazard) => bodiesAt(each, hazard, 7003).flatMap(({ x, y, z }) => [side * x, y, z]));
    expect(places(mirrored, -1)).toEqual(places(track, 1).map((value) => expect.closeTo(value, 6)));
  });

  it('that is a train spins a kart and holds it until it has passed', () => {
    const { race, you, put, runUntil, seen } = on(crossing('train', 0));
    put(you, 160, { speed: 28 });
    runUntil(() => race.Ground[you].distance > 190);
    // 11.5 m to the middle of the road and 40 m of train, at 20 m/s.
    expect(race.state.time).toBeGreaterThan(2575);
    expect([seen('struck')[0], seen('spin')[0]]).toMatchObject([{ hazard: 'train' }, { by: you }]);
    expect([seen('rescue'), seen('warning')]).toEqual([[], []]);
  });

  it.each([
    ['slows a kart', false],
    ['does nothing to a tin star', true],
  ])('that is a herd %s', (_, hasStar) => {
    const { race, you, put, runUntil, seen } = on(crossing('cattle', 0));
    put(you, 140, { speed: 28 });
    if (hasStar) race.shields.add(you, STAR);
    runUntil(() => seen('struck').length > 0, 3000);
    expect([race.Motion[you].speed > 27, seen('blocked').length, seen('spin').length]).toEqual([
      hasStar,
      +hasStar,
      +!hasStar,
    ]);
  });

  it.each(['train', 'cattle'])('that is a %s in its way is missed by an Outlaw', (kind) => {
    const { race, you, put, runUntil, seen } = on(crossing(kind, 1));
    put(you, 120, { speed: 28 });
    addPilot(race, you, 'hard');
    runUntil(() => race.Ground[you].distance > 200, 8000);
    expect(seen('struck')).toEqual([]);
  });

  it.each([
    ['train', 5.5],
    ['cattle', 2.3],
    ['carts', 2.9],
    ['boulders', 4],
  ])('of the kind %s hits a kart in the air only up to its own %d m', (kind, height) => {
    const hits = [height - 0.1, height + 0.1].map((altitude) => {
      const corners = SQUARE.map((corner) => ({ ...corner, y: 10 }));
      const { race, you, run, seen } = on({ corners, ...crossing(kind, 0) });
      run(1000);
      const [body] = bodiesAt(race.track, race.track.hazards[0], race.state.time);
      placeKart(race, you, { ...body, y: body.y + altitude }, 187);
      race.Motion[you].flight = 'jump';
      run(STEP);
      return seen('struck').length;
    });
    expect(hits).toEqual([1, 0]);
  });

  it('is seen as early across the start line as anywhere else', () => {
    // An Outlaw sees 2 s ahead, which is 56 m, and each train is then across the road.
    const [acrossTheLine, elsewhere] = [40, 187].map((distance) => {
      const { race, you, put } = on({ hazards: [{ kind: 'train', distance, side: 1, period: 12, delay: 0 }] });
      put(you, distance - 46, { speed: 28 });
      addPilot(race, you, 'hard');
      avoidHazards(race, you, race.Pilot[you]);
      return race.Pilot[you].speedLimit;
    });
    expect(elsewhere).toBeLessThan(28);
    expect(acrossTheLine).toBe(elsewhere);
  });
});

describe('a kart is never snapped aside', () => {
  /** Drives straight on at 20 m/s, which is 16 cm a step. Returns the longest step. */
  function longestStep({ race, you, run }, duration) {
    let longest = 0;
    race.Motion[you].speed = 20;
    run(duration, () => {
      longest = Math.max(longest, distanceBetween(poseOf(race.LastPose, you), poseOf(race.Pose, you)));
    });
    return longest;
  }

  function onLane(changes, risk, alongOf, offset = 0) {
    const scene = on({ ...changes, forks: [{ risk, from: 215, to: 345, width: 10 }] });
    const [fork] = scene.race.track.forks;
    placeKart(scene.race, scene.you, forkSpot(fork, alongOf(fork), offset), 215);
    return scene;
  }

  describe.each([0, 1, 3.5])('with shoulders of %d m', (shoulder) => {
    it('on its way into a fork', () => {
      const scene = onLane({ shoulder }, 'drop', () => 1);
      expect(longestStep(scene, 1200)).toBeLessThan(0.3);
      expect([scene.race.Ground[scene.you].fork, scene.seen('wall')]).toEqual([0, []]);
    });

    it.each([0, -4.9, 4.9])('on its way out, %d m from the middle of the lane', (offset) => {
      const scene = onLane({ shoulder }, 'drop', ({ apart }) => apart.to - 8, offset);
      expect(longestStep(scene, 1000)).toBeLessThan(0.3);
      expect([scene.race.Ground[scene.you].fork, scene.seen('fall')]).toEqual([undefined, []]);
    });
  });

  it('where a fence begins after a ledge, though it ends up inside it', () => {
    const scene = on({ shoulder: 1, ledges: [{ from: 120, to: 200, side: 1 }] });
    const { race, you, put } = scene;
    put(you, 195, { offset: 8.8 });
    expect(longestStep(scene, 800)).toBeLessThan(0.3);
    expect(locate(race.track, race.Pose.x[you], race.Pose.z[you], 210).clearance).toBeCloseTo(KART_RADIUS);
  });
});

describe('a gorge', () => {
  const leap = { jumps: [{ from: 150, to: 162, height: 3, gap: 16 }] };

  it('is cleared at speed', () => {
    const { race, you, put, runUntil, seen } = on(leap);
    put(you, 130, { speed: 24 });
    runUntil(() => seen('land').length > 0, 3000);
    expect([race.Ground[you].distance > 178, seen('fall')]).toEqual([true, []]);
  });

  it.each([0, 12])('swallows a kart that sets out at %i m/s, which is put down beyond it within a second', (speed) => {
    const { race, you, put, runUntil, seen } = on(leap);
    put(you, 160, { speed });
    runUntil(() => seen('fall').length > 0, 3000);
    let furthest = 0;
    const falling = runUntil(() => {
      if (!isBeingRescued(race, you)) furthest = race.Pose.x[you];
      return isBeingRescued(race, you);
    });
    // The far rim is at x = 91.
    expect([falling < 1000, furthest < 92]).toEqual([true, true]);
    expect(race.Ground[you].distance).toBeCloseTo(182, -0.3);
    runUntil(() => race.Ground[you].distance > 240);
    expect([seen('rescue').length, seen('warning')]).toEqual([1, []]);
  });
});

it('a ledge drops a kart on its open side only, and the rescue gains nothing', () => {
  const [left, right] = [1, -1].map((turn) => {
    const scene = on({ ledges: [{ from: 120, to: 250, side: -1 }] });
    scene.put(scene.you, 150, { speed: 20, turn: 0.5 * turn });
    scene.run(2000);
    return scene;
  });
  expect([left, right].map(({ seen }) => ['fall', 'rescue', 'wall'].map((type) => seen(type).length))).toEqual([
    [1, 1, 0],
    [0, 0, 1],
  ]);
  expect(left.race.Ground[left.you].distance).toBeLessThan(150 + 10.5 / Math.tan(0.5));
});

it('a fall from a fork goes back to its mouth', () => {
  const { race, you, put, runUntil, seen } = on({ forks: [{ risk: 'drop', from: 215, to: 345, width: 7 }] });
  const [fork] = race.track.forks;
  put(you, 280);
  const spot = forkSpot(fork, fork.length / 2);
  placeKart(race, you, { ...spot, heading: spot.heading - 1 }, 280);
  runUntil(() => seen('rescue').length > 0, 4000);
  expect([seen('fall').length, race.Ground[you].distance]).toEqual([1, expect.closeTo(fork.start.distance, 1)]);
});

it.each([
  ['water', 0.78],
  ['mud', 0.6],
])('%s splashes, and holds a kart to %d of its speed', (surface, share) => {
  const { race, you, put, runUntil, seen } = on({ patches: [{ surface, from: 150, to: 200, left: -14, right: 14 }] });
  put(you, 140, { speed: 28 });
  runUntil(() => race.Ground[you].distance > 195);
  expect(race.Motion[you].speed).toBeCloseTo(28 * share);
  expect(seen('splash')).toMatchObject([{ surface }]);
});

it('a banked bend is faster than a flat one', () => {
  const [flat, banked] = [0, 16].map((bank) => {
    const { race, you, put, driveUntil } = on({ corners: SQUARE.map((corner) => ({ ...corner, bank })) });
    put(you, 240, { speed: 28 });
    return driveUntil(DRIVERS.novice, () => race.Travel[you].travelled > 320);
  });
  expect(banked).toBeLessThan(flat * 0.985);
});

describe('at a bridge', () => {
  /** One kart beneath the bridge, and one on it. */
  function twoLevels(changes = {}) {
    const scene = stage({ mode: 'race' }, { plan: square({ ...EIGHT, ...changes }) });
    const { race, you, put } = scene;
    const [{ from, to }] = race.track.bridges;
    const above = race.karts()[1];
    put(you, 70);
    put(above, (from + to) / 2);
    return { ...scene, above };
  }

  it('each kart keeps its level, and a blast stays on its own', () => {
    const { race, you, above, give, press, run, seen } = twoLevels();
    give(you, 'dynamite');
    press({ item: true });
    run(3500);
    expect(Math.hypot(race.Pose.x[above] - race.Pose.x[you], race.Pose.z[above] - race.Pose.z[you])).toBeLessThan(3);
    expect(race.Pose.y[above] - race.Pose.y[you]).toBeGreaterThan(10);
    expect([seen('spin').map(({ kart }) => kart), seen('bump')]).toEqual([[you], []]);
  });

  it.each(['carts', 'boulders'])('%s beneath it hit only the kart that is there', (kind) => {
    const { race, you, above, put, run, seen } = twoLevels({
      hazards: [{ kind, distance: 136, side: 1, period: 12, delay: 0 }],
    });
    const passing = bodiesAt(race.track, race.track.hazards[0], 5500)[0];
    const over = { ...passing, y: 12 };
    put(you, -passing.z, { offset: passing.x });
    placeKart(race, above, over, race.Ground[above].distance);
    run(5500);
    expect([race.Ground[above].clearance > 0, seen('struck').map(({ kart }) => kart)]).toEqual([true, [you]]);
  });

  it('the road beneath has its own walls and gates, and gives no slipstream', () => {
    const { race, you, above, put, press, run, seen } = twoLevels();
    // Along the bridge's way, behind the kart that is on it.
    put(you, 70, { offset: 6, turn: Math.PI / 2, speed: 25 });
    race.Motion[above].speed = 25;
    press({ accelerate: true });
    run(400);
    expect(race.Slipstream.depth[you]).toBe(0);
    run(600);
    expect([seen('wall', you).length, race.Travel[you].travelled < 100]).toEqual([1, true]);
  });
});
