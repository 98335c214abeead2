import { angleDifference, createRandom } from '@sundown/core';
import { describe, expect, it } from 'vitest';
import { drivingHash } from './driving-hash.ts';
import { runToEnd, startComputerRace } from './rules/computer-race.ts';
import { medalsFor } from './rules/medals.ts';
import { DRIVERS } from './testing/drive.ts';
import { everything } from './testing/everything.ts';
import { corner, square } from './testing/square.ts';
import { stage } from './testing/stage.ts';
import { wildPlan } from './testing/wild-plans.ts';
import { buildTrack, trackOf } from './tracks/build.ts';
import { checkPlan } from './tracks/check/check-plan.ts';
import { layCourse, sliceAt, spotAt } from './tracks/course.ts';
import { alongFork, comingFork, forkSpot } from './tracks/forks.ts';
import { headingOf } from './tracks/geometry.ts';
import { mirrorPlan } from './tracks/mirror.ts';
import { surprise } from './tracks/surprise/surprise.ts';

const FULL = Boolean(process.env.FULL);
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const SIX = ['sheriff', 'ruby', 'slim', 'bull', 'dolores', 'gus'].map((character, seat) => ({
  character,
  computer: ['easy', 'normal', 'hard'][seat % 3],
}));

describe('on a plan that passes the check, six karts start on the road and all finish', { timeout: 60_000 }, () => {
  function race(plan) {
    expect(checkPlan(plan)).toEqual([]);
    const rally = startComputerRace(buildTrack(plan), SIX, 1);
    for (const kart of rally.race.karts()) {
      const { offset, surface, clearance } = rally.race.Ground[kart];
      expect([Math.abs(offset) < 5, clearance > 1.35, surface === 'drop']).toEqual([true, true, false]);
    }
    expect(runToEnd(rally).rows.map(({ laps }) => laps.length)).toEqual([3, 3, 3, 3, 3, 3]);
  }

  it('the shortest and tightest', () => {
    const corners = [corner(0, -62), corner(36, -62), corner(36, 61), corner(0, 61)];
    const plan = square({ width: 10, shoulder: 0, corners: corners.map((each) => ({ ...each, radius: 10 })) });
    expect(layCourse(plan).length).toBeLessThan(302);
    race(plan);
  });

  it.each(seeds(FULL ? 500 : 2))('wild plan %i', (seed) => race(wildPlan(seed)));
  it.each(seeds(FULL ? 30 : 1))('surprise %i', (seed) => race(surprise(seed)));
});

/** Takes every fork, swerves at and past both edges, hops, spurs, and now and then asks for a rescue. */
function createReckless(track, random) {
  let [lane, drift] = [0, false];
  return (sight) => {
    if (random.chance(0.01)) [lane, drift] = [random.between(-1.4, 1.4), random.chance(0.2)];
    const fork = comingFork(track.forks, sight.distance);
    const isCutting = fork && (sight.fork !== undefined || Math.abs(fork.start.distance + 10 - sight.distance) < 20);
    const aim = isCutting
      ? forkSpot(fork, alongFork(fork, sight) + 12, lane * fork.halfWidth)
      : spotAt(track, sight.distance + 12, lane * sliceAt(track, sight.distance).wall);
    const error = angleDifference(headingOf(aim.x - sight.x, aim.z - sight.z), sight.course);
    return { left: error < -0.05, right: error > 0.05, drift, spur: sight.spurReady, rescue: random.chance(0.0003) };
  };
}

it.each(seeds(FULL ? 150 : 2))('a reckless driver on wild plan %i misses no gate, and never gets stuck', (seed) => {
  const { race, you, driveUntil, seen } = stage({}, { plan: wildPlan(seed) });
  const reckless = (track) => createReckless(track, createRandom(seed, 'reckless'));
  // It throws after 200 s.
  driveUntil(reckless, () => seen('lap').length > 0 || race.Travel[you].warning === 'missed-checkpoint');
  expect(race.Travel[you].warning, JSON.stringify(race.Ground[you])).not.toBe('missed-checkpoint');
});

it.runIf(FULL)('a kart at 23 m/s clears any gorge that passes the check', { timeout: 600_000 }, () => {
  const leaps = seeds(100)
    .map(wildPlan)
    .flatMap((plan) => plan.jumps.filter(({ gap }) => gap).map((jump) => ({ plan, jump })));
  expect(leaps.length).toBeGreaterThan(20);
  const missed = leaps.filter(({ plan, jump }) => {
    const { race, you, put, driveUntil, seen } = stage({}, { plan: { ...plan, hazards: [] } });
    put(you, jump.from, { speed: 23 });
    driveUntil(DRIVERS.novice, () => race.Travel[you].travelled > jump.to + jump.gap + 2);
    return seen('fall').length > 0;
  });
  expect(missed.map(({ jump }) => jump)).toEqual([]);
});

describe('a surprise', () => {
  const plans = seeds(FULL ? 200 : 6).map(surprise);

  it('is sound, dressed, of a fair length, and has something happen on it', () => {
    for (const plan of plans) {
      expect(checkPlan(plan)).toEqual([]);
      expect(layCourse(plan).length).toSatisfy((length) => length > 700 && length < 1300);
      expect(Math.min(plan.hazards.length, plan.crates.length - 1, plan.look.landmarks.length - 4)).toBeGreaterThan(0);
    }
  });

  it('is the same for a seed, and differs between seeds', () => {
    expect(surprise(1)).toEqual(plans[0]);
    expect(new Set(plans.map(drivingHash)).size).toBe(plans.length);
  });
});

it("the computer's medals are within 3% of those set by hand, whatever the track is called", () => {
  const track = trackOf('main-street');
  const medals = medalsFor({ ...track, plan: { ...track.plan, key: 'copy' } });
  for (const [medal, time] of Object.entries(track.plan.medals))
    expect(Math.abs(medals[medal] / time - 1)).toBeLessThan(0.03);
  expect(medalsFor(track)).toEqual(medals);
});

describe('the hash of a plan', () => {
  it('is the start of the SHA-256 of its numbers', () => {
    // printf '[[[0,-100,30,0,16,3.5,0],[200,-100,30,0,16,3.5,0],[200,100,30,0,16,3.5,0],[0,100,30,0,16,3.5,0]],[],[],[],[],[],[]]' | sha256sum
    expect(drivingHash(square())).toBe('4c569bb7d8590bd7066608cd9f9d2f73');
  });

  it('ignores its name, looks and medals, and how a default is spelt', () => {
    const corners = everything.corners.map((each) => ({ bank: 0, width: everything.width, ...each }));
    const look = { ...everything.look, theme: 'town' };
    const other = { ...everything, key: 'other', revision: 2, medals: square().medals, look, corners };
    expect(drivingHash(other)).toBe(drivingHash(everything));
    expect(drivingHash(mirrorPlan(mirrorPlan(everything)))).toBe(drivingHash(everything));
  });

  it('changes with every field of every entry', () => {
    const changed = [{ width: 17 }, { shoulder: 4 }, { crates: [47] }];
    for (const list of ['corners', 'patches', 'jumps', 'ledges', 'forks', 'hazards']) {
      const [first] = everything[list];
      for (const field of Object.keys(first))
        changed.push({ [list]: everything[list].with(0, { ...first, [field]: first[field] + 1 }) });
    }
    const hashes = [{}, ...changed].map((change) => drivingHash({ ...everything, ...change }));
    expect(new Set(hashes).size).toBe(hashes.length);
  });
});
