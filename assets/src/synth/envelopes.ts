import { type Curve, power, TURN } from './signal.ts';

/** How many times over a sound falls by the factor e before it is 60 dB down. */
export const FALL_TO_SILENCE = Math.log(1000);

/** Rises at once, then dies away to 60 dB down. */
export function decay(seconds: number, attack = 0.001): Curve {
  return (time) => Math.min(1, time / attack) * Math.exp((-FALL_TO_SILENCE * time) / seconds);
}

/** Straight lines through `[time, value]` points, level before the first and after the last. */
export function path(...points: [time: number, value: number][]): Curve {
  return (time) => {
    let next = 0;
    while (next < points.length && points[next][0] <= time) next++;
    if (next === 0) return points[0][1];
    const [fromTime, from] = points[next - 1];
    if (next === points.length) return from;
    const [toTime, to] = points[next];
    return from + ((to - from) * (time - fromTime)) / (toTime - fromTime);
  };
}

/** From one frequency to another, evenly in pitch. */
export function sweep(from: number, to: number, seconds: number): Curve {
  return (time) => from * power(to / from, Math.min(1, time / seconds));
}

/** A factor that swings about 1. */
export function wobble(hertz: number, depth: number): Curve {
  return (time) => 1 + depth * Math.sin(TURN * hertz * time);
}

export function product(first: Curve, second: Curve): Curve {
  return (time) => first(time) * second(time);
}
