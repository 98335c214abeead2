// Test drivers: they see what a player sees and press what a keyboard has. They know none of the handling's numbers
// and share no code with the rivals, so tuning the game never tunes them. Change the game, not these.
import { angleDifference, lerp } from '@sundown/core';
import { stickHeldBy, isItemRolling } from '../rules/world/readouts.ts';
import { gapAlong, isWithin, lineAt, spotAt } from '../tracks/course.ts';
import { distanceBetween, headingOf, wrap } from '../tracks/geometry.ts';
import { overlapAt } from '../tracks/hazards.ts';

/** What a driver sees of its kart. */
export function sightOf(race, kart) {
  const { course, speed, turnRate, flight } = race.Motion[kart];
  const { distance, offset, surface, fork } = race.Ground[kart];
  return {
    time: race.state.time,
    x: race.Pose.x[kart],
    z: race.Pose.z[kart],
    course,
    speed,
    turnRate,
    distance,
    offset,
    fork,
    inSand: surface === 'sand',
    inAir: flight === 'jump',
    boosting: race.Boost[kart].source !== undefined,
    spurReady: race.spurs.Cooldown.fill[kart] === 1,
    hasItem: (race.ItemSlot[kart].item && !isItemRolling(race, kart)) || stickHeldBy(race, kart) !== undefined,
  };
}

/** How far to the right of the kart's course a point lies. */
const bearing = (sight, aim) => angleDifference(headingOf(aim.x - sight.x, aim.z - sight.z), sight.course);

/**
 * Has only the left and right keys, so it needs auto-accelerate. It acts on what it saw 250 ms ago, aims at the middle
 * of the road a second ahead, and taps for longer the further off that is. Call it with each new sight.
 */
export function createNovice(track) {
  const LATE = 250;
  const TAP_EVERY = 240;
  const FULL_TAP_AT = 0.5; // rad
  const seen = [];
  return (sight) => {
    seen.push(sight);
    while (seen.length > 1 && seen[1].time <= sight.time - LATE) seen.shift();
    const [then] = seen;
    const error = bearing(then, spotAt(track, then.distance + Math.max(then.speed, 10)));
    const isDown = sight.time > 0 && (sight.time % TAP_EVERY) / TAP_EVERY < Math.abs(error) / FULL_TAP_AT;
    return { left: isDown && error < 0, right: isDown && error > 0 };
  };
}

const onLine = (track, distance) => spotAt(track, distance, lineAt(track, distance));

/** Radians a second, to the right, that the racing line asks for over the next `seconds`. */
function comingTurn(track, { distance, speed }, seconds) {
  const headingAt = (at) => {
    const [near, far] = [onLine(track, at - 2), onLine(track, at + 2)];
    return headingOf(far.x - near.x, far.z - near.z);
  };
  return angleDifference(headingAt(distance + speed * seconds), headingAt(distance)) / seconds;
}

/** The point to drive at while taking the shortcut, or undefined away from it. */
function throughShortcut({ start, end, forwardX, forwardZ, length }, sight, reach) {
  if (sight.distance < start.distance - reach || sight.distance > end.distance) return undefined;
  const along = (sight.x - start.x) * forwardX + (sight.z - start.z) * forwardZ + reach;
  if (along < reach / 2 || along > length - reach / 2) return undefined;
  return { x: start.x + forwardX * along, z: start.z + forwardZ * along };
}

/** Whether a kart that makes for an offset, or else the racing line, at a speed misses every hazard for two seconds. */
function isClear(track, sight, { offset, speed }, room) {
  let { distance, speed: now } = sight;
  for (let ahead = 80; ahead <= 2000; ahead += 80) {
    now += Math.max(-2, Math.min(Math.min(speed, Math.max(sight.speed, 28)) - now, 0.7));
    distance = wrap(distance + now * 0.08, track.length);
    const goal = offset ?? lineAt(track, distance);
    const across = lerp(goal, sight.offset, Math.exp((160 - Math.max(ahead, 160)) / 350));
    const isHit = (hazard) =>
      hazard.fork === undefined &&
      hazard.zones.some((zone) => isWithin(zone, distance)) &&
      overlapAt(hazard, { ...spotAt(track, distance, across), distance, offset: across }, sight.time + ahead, room) !==
        0;
    if (track.hazards.some(isHit)) return false;
  }
  return true;
}

const FLAT_OUT = { offset: undefined, speed: Infinity };

/** The racing line if it is clear, or else the way that it has begun, the nearest clear lane, or a lower speed. */
function wayPast(track, sight, begun) {
  const isNear = ({ from, to }) => wrap(to - sight.distance, track.length) < to - from + 80;
  if (!track.hazards.some(({ zones }) => zones.some(isNear)) || isClear(track, sight, FLAT_OUT, 1.8)) return FLAT_OUT;
  if (begun.speed === Infinity && isClear(track, sight, begun, 1.3)) return begun;
  const lanes = [-6, -4, -2, 0, 2, 4, 6].sort((a, b) => Math.abs(a - sight.offset) - Math.abs(b - sight.offset));
  const ways = [Infinity, 23, 18, 12, 6, 0].flatMap((speed) =>
    [undefined, ...lanes].map((offset) => ({ offset, speed })),
  );
  return ways.find((way) => isClear(track, sight, way, 1.8)) ?? begun;
}

/**
 * Follows the racing line on the keys, times the start, spurs on the straights and uses an item as soon as it has one.
 * `drifts` adds the drift key and nothing else. `cuts` takes the first fork, and keeps the spur for its sand.
 * It steers round hazards or brakes for them, unless `heeds` is false.
 */
export function createGoodDriver(track, { drifts, cuts = false, spurs = true, heeds = true }) {
  let slide = 0;
  let way = FLAT_OUT;
  return (sight) => {
    const reach = Math.max(0.55 * sight.speed, 8);
    const across = cuts ? throughShortcut(track.forks[0], sight, reach) : undefined;
    const onward = sight.fork === undefined ? sight.distance + reach : track.forks[sight.fork].end.distance + reach / 2;
    if (heeds) way = wayPast(track, sight, way);
    const aim = across ?? (way.offset === undefined ? onLine(track, onward) : spotAt(track, onward, way.offset));
    const turn = (2 * bearing(sight, aim) * Math.max(sight.speed, 8)) / distanceBetween(sight, aim);

    const side = Math.sign(turn);
    const isBend = Math.abs(turn) > 0.45 && side * comingTurn(track, sight, 0.8) > 0.45;
    const enters = drifts && slide === 0 && isBend && sight.speed > 15 && !sight.inAir && !across;
    if (enters) slide = side;
    else if (turn * slide < 0.2) slide = 0;

    const correction = enters ? side : turn - sight.turnRate;
    const isSaving = cuts && Math.abs(gapAlong(track, sight.distance, track.forks[0].start.distance - 130)) < 170;
    const wantsSpur = across ? sight.inSand : Math.abs(turn) < 0.4 && !isSaving && way === FLAT_OUT;
    return {
      // Between two presses the wheel comes back by itself, so the other key is only for a real change of mind.
      left: correction < 0 && (turn < -0.05 || slide !== 0),
      right: correction > 0 && (turn > 0.05 || slide !== 0),
      accelerate: sight.time > -200,
      brake: sight.speed > way.speed + 1,
      drift: slide !== 0 || (drifts && sight.inAir),
      spur: spurs && sight.spurReady && !sight.boosting && wantsSpur,
      item: sight.hasItem && sight.time % 256 < 128,
    };
  };
}
