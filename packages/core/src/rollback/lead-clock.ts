import { clamp } from '../math/scalar.ts';

const SAMPLES_KEPT = 16;
/** How long before its time a command should reach the authority. */
const MARGIN = 24;
/** The most that is allowed for jitter, above the usual delay. More is a hiccup, and no reason to run further ahead. */
const MAX_JITTER = 100;
/** An error that is too large to ease away. */
const JUMP = 250;
/** A small error is eased away over about this long, at up to `MAX_SLEW` faster or slower than real time. */
const EASE_TIME = 400;
const MAX_SLEW = 0.1;

/**
 * Play time that runs just far enough ahead of the authority's for commands to arrive in time. It needs no agreed
 * wall clock and no even link: each sample says at what play time something sent at a local time arrived.
 */
export function createLeadClock() {
  let samples: number[] = [];
  /** From local time to the play time wanted, or NaN while there is no sample. */
  let offset = NaN;
  let lastFrame = NaN;
  let time = 0;
  /** False when the picture is not moving evenly anyway, so that time may go straight to where it belongs. */
  let isSmooth = false;

  function forget() {
    samples = [];
    offset = NaN;
    isSmooth = false;
  }

  return {
    /** The play time of the last frame. */
    now: () => time,
    timeAt: (stamp: number) => time + (stamp - lastFrame || 0),
    /** The play time of the last frame, had nothing held it back. */
    wanted: () => lastFrame + offset || time,

    /** True if it has enough samples, and this one is much like the rest. */
    sample(sent: number, arrived: number): boolean {
      // Nothing arrives this much sooner than before unless one of the two clocks has jumped.
      if (arrived - sent < offset - 2 * JUMP) forget();
      if (samples.push(arrived - sent) > SAMPLES_KEPT) samples.shift();
      const sorted = samples.toSorted((first, second) => first - second);
      const usual = sorted[(sorted.length - 1) >> 1];
      offset = Math.min(sorted.at(-2) ?? usual, usual + MAX_JITTER) + MARGIN;
      return samples.length === SAMPLES_KEPT && Math.abs(arrived - sent - usual) < MARGIN;
    },

    /** Notes a frame. Time stays from `least` to `most`, and otherwise never runs backwards. */
    tick(now: number, least: number, most: number) {
      // What is confirmed lies in the past, so the local clock must have stood still, as some do in sleep.
      if (now + offset < least - JUMP) forget();
      const dt = Math.max(now - lastFrame || 0, 0);
      const behind = now + offset - (time + dt) || 0;
      const eased = clamp(behind * Math.min(dt / EASE_TIME, 1), -dt * MAX_SLEW, dt * MAX_SLEW);
      const change = Math.abs(behind) > (isSmooth ? JUMP : 0) ? behind : eased;
      const aim = time + dt + change;
      time = clamp(Math.max(aim, time), least, most);
      lastFrame = now;
      isSmooth = samples.length > 0 && time === aim;
    },
  };
}
