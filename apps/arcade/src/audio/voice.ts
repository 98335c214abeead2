import { clamp } from '@sundown/core';
import type { Clip } from './clip.ts';
import { glide } from './mixer.ts';

export interface SoundOptions {
  /** 1 is the sound's own level in the mix. */
  volume?: number;
  /** 2 is twice as fast, and an octave higher. */
  rate?: number;
  /** From -1, left, to 1, right. */
  pan?: number;
}

/** One playing of a clip. */
export interface Voice {
  set(options: SoundOptions, glideSeconds?: number): void;
  stop(fadeSeconds?: number): void;
}

/** Values come from physics and cameras in mid-play, so one out of range is clamped and never throws. */
const RANGES = {
  volume: { least: 0, most: 2, usual: 1 },
  rate: { least: 0.25, most: 4, usual: 1 },
  pan: { least: -1, most: 1, usual: 0 },
};
const SETTINGS = ['volume', 'rate', 'pan'] as const;
/** A smaller change can't be heard, so it is not sent to the audio thread. */
const LEAST_CHANGE = 0.003;
const FADE_SECONDS = 0.08;

export function startVoice(clip: Clip, output: AudioNode, options: SoundOptions, onEnd?: () => void): Voice {
  const { context } = output;
  const gain = context.createGain();
  const panner = context.createStereoPanner();
  const source = clip.start();
  const parameters = { volume: gain.gain, rate: source.playbackRate, pan: panner.pan };
  const current = { volume: 0, rate: 0, pan: 0 };
  for (const setting of SETTINGS) {
    current[setting] = inRange(setting, options[setting]);
    parameters[setting].setValueAtTime(current[setting], context.currentTime);
    parameters[setting].value = current[setting];
  }
  source.connect(gain).connect(panner).connect(output);
  source.addEventListener('ended', () => {
    panner.disconnect();
    onEnd?.();
  });

  return {
    set(change, glideSeconds) {
      for (const setting of SETTINGS) {
        const value = inRange(setting, change[setting] ?? current[setting]);
        if (Math.abs(value - current[setting]) < LEAST_CHANGE) continue;
        current[setting] = value;
        glide(parameters[setting], value, glideSeconds);
      }
    },
    stop(fadeSeconds = FADE_SECONDS) {
      glide(gain.gain, 0, fadeSeconds / 6);
      source.stop(context.currentTime + fadeSeconds);
    },
  };
}

function inRange(setting: keyof SoundOptions, value = NaN): number {
  const { least, most, usual } = RANGES[setting];
  return Number.isNaN(value) ? usual : clamp(value, least, most);
}
