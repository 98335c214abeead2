import { Howler } from 'howler';

/** The player's settings. Volumes run from 0 to 1. */
export interface Mix {
  muted: boolean;
  music: number;
  effects: number;
}

/** Loops feed the effects, which meet the music at howler's master gain. */
export interface Mixer {
  context: AudioContext;
  loops: GainNode;
  effects: GainNode;
  music: GainNode;
}

/** Seconds for a change to get two thirds of the way: quick, but without a click. */
const GLIDE = 0.02;
/** Sound is untouched below the knee. Above it, peaks up to the headroom are rounded off. */
const LIMITER = { knee: 0.7, headroom: 4, points: 2049 };
const CHANNELS = ['music', 'effects'] as const;
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown'];

const mix: Mix = { muted: false, music: 1, effects: 1 };
const listeners = new Set<() => void>();
let mixer: Mixer | undefined;

/** Opens the audio on first use. There is no mixer where there is no Web Audio. */
export function getMixer(): Mixer | undefined {
  if (mixer || !Howler.usingWebAudio) return mixer;
  // Howler's own unlocking works once only, and leaves a refused resume unhandled.
  Howler.autoUnlock = false;
  Howler.autoSuspend = false;
  Howler.mute(mix.muted);
  const context = Howler.ctx;
  if (!context) return undefined;

  mixer = { context, loops: context.createGain(), effects: context.createGain(), music: context.createGain() };
  mixer.loops.connect(mixer.effects).connect(Howler.masterGain);
  mixer.music.connect(Howler.masterGain);
  mixer.effects.gain.value = toGain(mix.effects);
  mixer.music.gain.value = toGain(mix.music);
  addLimiter(context);

  context.addEventListener('statechange', notify);
  for (const gesture of GESTURES) document.addEventListener(gesture, onGesture, { capture: true, passive: true });
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) context.suspend().catch(ignore);
    else resumeAudio();
  });
  return mixer;
}

export function isRunning(): boolean {
  return getMixer()?.context.state === 'running';
}

export function isMusicAudible(): boolean {
  return !mix.muted && mix.music > 0;
}

/** Asks the browser for sound. If it refuses, the next gesture asks again. */
export function resumeAudio(): void {
  const isAllowed = navigator.userActivation?.hasBeenActive ?? true;
  if (isAllowed && !document.hidden && !isRunning()) mixer?.context.resume().catch(ignore);
}

/** Calls back after a gesture, a change of volume or a change of the audio's state, when a waiting sound may be able to start. */
export function onAudioAvailable(listener: () => void): void {
  listeners.add(listener);
}

export function setMix(change: Partial<Mix>): void {
  for (const channel of CHANNELS) {
    const volume = change[channel] ?? mix[channel];
    if (!(volume >= 0 && volume <= 1)) throw new RangeError(`The ${channel} volume must be 0 to 1, not ${volume}`);
  }
  mix.muted = change.muted ?? mix.muted;
  mix.music = change.music ?? mix.music;
  mix.effects = change.effects ?? mix.effects;
  const gains = getMixer();
  if (!gains) return;
  Howler.mute(mix.muted);
  for (const channel of CHANNELS) glide(gains[channel].gain, toGain(mix[channel]));
  notify();
}

/** Moves smoothly to a value, in place of any move that was planned. */
export function glide(parameter: AudioParam, value: number, seconds = GLIDE): void {
  const now = Howler.ctx.currentTime;
  parameter.cancelScheduledValues(now);
  parameter.setTargetAtTime(value, now, seconds);
}

/** Squared, so that a slider feels even along its length. */
function toGain(volume: number): number {
  return volume * volume;
}

/** A wave shaper, because a compressor would make every cue 6 ms late. */
function addLimiter(context: AudioContext): void {
  const { knee, headroom, points } = LIMITER;
  const trim = context.createGain();
  trim.gain.value = 1 / headroom;
  const shaper = context.createWaveShaper();
  shaper.curve = Float32Array.from({ length: points }, (_, index) => {
    const input = ((2 * index) / (points - 1) - 1) * headroom;
    const excess = Math.abs(input) - knee;
    return excess <= 0 ? input : Math.sign(input) * (knee + (1 - knee) * Math.tanh(excess / (1 - knee)));
  });
  Howler.masterGain.disconnect();
  Howler.masterGain.connect(trim).connect(shaper).connect(context.destination);
}

function onGesture(): void {
  resumeAudio();
  notify();
}

function notify(): void {
  for (const listener of listeners) listener();
}

function ignore(): void {}
