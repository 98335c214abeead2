import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { TrackPlan } from './tracks/plan.ts';

/** 128 bits: finding two tracks with one hash would take about 2⁶⁴ tries, and matching a given track far more. */
const BYTES = 16;

/** Records and boards are kept by this, so its fields and their order must never change. */
function drivingOf({ width, shoulder, corners, patches, jumps, ledges, forks, hazards, crates }: TrackPlan) {
  return [
    corners.map((each) => [
      each.x,
      each.z,
      each.radius,
      each.y,
      each.width ?? width,
      each.shoulder ?? shoulder,
      each.bank ?? 0,
    ]),
    patches.map(({ surface, from, to, left, right }) => [surface, from, to, left, right]),
    jumps.map(({ from, to, height, gap = 0 }) => [from, to, height, gap]),
    ledges.map(({ from, to, side }) => [from, to, side]),
    forks.map(({ risk, from, to, width: lane }) => [risk, from, to, lane]),
    hazards.map(({ kind, distance, side, period, delay }) => [kind, distance, side, period, delay]),
    crates,
  ];
}

/** 32 hex digits that stand for all that affects driving on a plan: not its key, revision, medals or look. */
export const drivingHash = (plan: TrackPlan) =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(drivingOf(plan)))).subarray(0, BYTES));
