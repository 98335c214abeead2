import { type Curve, level, mix, SAMPLE_RATE, shape, type Signal, toCurve } from './signal.ts';

/** The Q at which a filter has no peak. */
const FLAT = Math.SQRT1_2;

export const lowpass = createFilter((low) => low);
export const bandpass = createFilter((_low, band) => band);
export const highpass = createFilter((low, band, input) => input - band - low);

/** Adds the fixed resonances of a body, a bell or a mouth. */
export function resonate(signal: Signal, dry: number, formants: [hertz: number, q: number, gain: number][]): Signal {
  return mix(shape(signal, dry), ...formants.map(([hertz, q, gain]) => shape(bandpass(signal, hertz, q), gain)));
}

/** Overdrives like a valve: 1 is warm, 5 is harsh. */
export function saturate(signal: Signal, drive: number): Signal {
  return level(drive, signal).map(Math.tanh);
}

/** A trapezoidal state-variable filter, which stays stable while it is swept. */
function createFilter(output: (low: number, band: number, input: number) => number) {
  return (signal: Signal, hertz: number | Curve, q = FLAT): Signal => {
    const hertzAt = toCurve(hertz);
    let [bandState, lowState, cutoff, gain] = [0, 0, 0, 0];
    return signal.map((input, index) => {
      const wanted = Math.min(hertzAt(index / SAMPLE_RATE), SAMPLE_RATE * 0.45);
      if (wanted !== cutoff) gain = Math.tan((Math.PI * wanted) / SAMPLE_RATE);
      cutoff = wanted;
      const band = (bandState + gain * (input - lowState)) / (1 + gain * (gain + 1 / q));
      const low = lowState + gain * band;
      bandState = 2 * band - bandState;
      lowState = 2 * low - lowState;
      return output(low, band / q, input);
    });
  };
}
