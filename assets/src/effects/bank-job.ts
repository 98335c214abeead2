import { path, product, wobble } from '../synth/envelopes.ts';
import { bandpass, lowpass } from '../synth/filters.ts';
import { inRoom } from '../synth/room.ts';
import { after, level, mix, shape } from '../synth/signal.ts';
import { noise, saw } from '../synth/sources.ts';
import { whistleAlong } from '../synth/winds.ts';
import { type Effect, LOUDNESS } from './effect.ts';

export const BANK_JOB_EFFECTS = {
  stir: {
    loudness: LOUDNESS.clear,
    // "Hm?": a hum that rises like a question. It swells in, so it is never taken for the crack of his turn.
    render: () => {
      const throat = saw(0.42, product(path([0, 135], [0.16, 125], [0.42, 250]), wobble(9, 0.01)));
      const hum = mix(lowpass(throat, 500), shape(bandpass(throat, 1100, 5), 0.5));
      return inRoom(shape(hum, path([0, 0], [0.05, 1], [0.32, 0.9], [0.42, 0])), 0.4);
    },
  },
  snore: {
    loudness: LOUDNESS.clear - 2,
    // A rattling breath in, and a falling whistle out.
    render: () => {
      const rattle = bandpass(saw(0.45, path([0, 34], [0.45, 46])), path([0, 420], [0.45, 700]), 2);
      const breathIn = shape(
        mix(rattle, shape(bandpass(noise(0.45), 900, 2), 0.08)),
        path([0, 0], [0.05, 1], [0.35, 0.9], [0.45, 0]),
      );
      const breathOut = shape(whistleAlong(path([0, 1100], [0.35, 700]), 0.35), path([0, 0], [0.08, 1], [0.35, 0]));
      return inRoom(mix(level(1, breathIn), after(0.48, level(0.15, breathOut))), 0.4);
    },
  },
} satisfies Record<string, Effect>;
