import { finite } from '../check.ts';
import { lerpAngle, wrapAngle } from '../math/angle.ts';
import { clamp, lerp } from '../math/scalar.ts';

export interface GhostChannel {
  /** Values are rounded to a multiple of this. The coarser it is, the smaller the encoded ghost. */
  precision: number;
  /** Whether it is in radians, and so blends along the shorter arc. */
  angle?: boolean;
}

/** A recorded run, as JSON data. */
export interface Ghost<Name extends string = string> {
  /** When it arrives. */
  duration: number;
  /** The time of each sample. Two at one time are a cut. */
  times: number[];
  channels: Record<Name, { precision: number; angle: boolean; samples: number[] }>;
}

/** A ghost's times are whole microseconds. */
export const TICKS_PER_MILLISECOND = 1000;

export const blend = (channel: GhostChannel, from: number, to: number, fraction: number) =>
  channel.angle ? wrapAngle(lerpAngle(from, to, fraction)) : lerp(from, to, fraction);

/** The ghost's pose after `elapsed`. It waits at both ends. Pass a `pose` to have it filled in, and allocate none. */
export function ghostPose<Name extends string>(
  { times, channels }: Ghost<Name>,
  elapsed: number,
  pose = {} as Record<Name, number>,
): Record<Name, number> {
  finite('elapsed', elapsed);
  let from = 0;
  for (let beyond = times.length; beyond - from > 1;) {
    const middle = (from + beyond) >> 1;
    if (times[middle] <= elapsed) from = middle;
    else beyond = middle;
  }
  const to = Math.min(from + 1, times.length - 1);
  const fraction = times[to] > times[from] ? clamp((elapsed - times[from]) / (times[to] - times[from]), 0, 1) : 0;
  for (const name in channels) {
    const channel = channels[name];
    pose[name] = blend(channel, channel.samples[from], channel.samples[to], fraction);
  }
  return pose;
}
