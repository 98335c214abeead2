import { type Signal, toSamples } from './signal.ts';

/** The two stages of the K-weighting of ITU-R BS.1770 at 48 kHz, as b0, b1, b2, a1, a2. */
const K_WEIGHTING = [
  [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585],
  [1, -2, 1, -1.99004745483398, 0.99007225036621],
];
const OFFSET = -0.691;
/** The ear sums a short sound over about this long. */
const WINDOW_SECONDS = 0.2;
const HOPS_PER_WINDOW = 4;
/** Stretches below this share of the mean power count as rests. */
const GATE = 0.1;

/** The loudest moment, in LUFS: the measure for an effect. */
export function loudestMoment(channels: Signal[]): number {
  return toLufs(Math.max(...windowPowers(channels)));
}

/** The loudness while it plays, rests aside, in LUFS: the measure for music. */
export function overallLoudness(channels: Signal[]): number {
  const powers = windowPowers(channels);
  const threshold = mean(powers) * GATE;
  return toLufs(mean(powers.filter((power) => power >= threshold)));
}

function windowPowers(channels: Signal[]): number[] {
  const hop = toSamples(WINDOW_SECONDS / HOPS_PER_WINDOW);
  const hops = new Float64Array(Math.max(HOPS_PER_WINDOW, Math.ceil(channels[0].length / hop)));
  for (const channel of channels) {
    const weighted = K_WEIGHTING.reduce(biquad, channel);
    for (let index = 0; index < weighted.length; index++) hops[Math.floor(index / hop)] += weighted[index] ** 2 / hop;
  }
  return Array.from({ length: hops.length - HOPS_PER_WINDOW + 1 }, (_, start) =>
    mean([...hops.subarray(start, start + HOPS_PER_WINDOW)]),
  );
}

function biquad(signal: Signal, [b0, b1, b2, a1, a2]: number[]): Signal {
  let [first, second] = [0, 0];
  return signal.map((input) => {
    const output = b0 * input + first;
    first = b1 * input - a1 * output + second;
    second = b2 * input - a2 * output;
    return output;
  });
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function toLufs(power: number): number {
  return OFFSET + 10 * Math.log10(power);
}
