import { getClip, loadClip, reloadClip } from './library.ts';
import { getMixer, isRunning, resumeAudio } from './mixer.ts';
import { duckMusic } from './music.ts';
import { type SoundName, SOUNDS } from './sounds.ts';
import { type SoundOptions, startVoice, type Voice } from './voice.ts';

const MOST_VOICES = { ofOneSound: 4, inAll: 20 };
/** The share by which a noise's rate and volume vary, up or down. */
const VARIATION = { rate: 0.05, volume: 0.1 };
/** How long a slow network may keep a game from starting, in ms. The files go on loading. */
const LOAD_TIMEOUT = 10_000;

/** Oldest first. */
const playing = new Set<{ name: SoundName; voice: Voice }>();

/** Resolves even when files fail: a game is playable without them. Progress runs from 0 to 1. */
export function loadSounds(names: readonly SoundName[], onProgress?: (fraction: number) => void): Promise<void> {
  let settled = 0;
  const loads = names.map(async (name) => {
    await reloadClip(`sounds/${name}`);
    settled += 1;
    onProgress?.(settled / names.length);
  });
  return new Promise((resolve) => {
    const timeout = setTimeout(resolve, LOAD_TIMEOUT);
    void Promise.allSettled(loads).then(() => {
      clearTimeout(timeout);
      resolve();
    });
  });
}

/** A sound that can't play at once is dropped, because a late one would mislead. */
export function playSound(name: SoundName, { volume = 1, rate = 1, pan }: SoundOptions = {}): void {
  const mixer = getMixer();
  if (!mixer) return;
  const clip = getClip(`sounds/${name}`);
  if (!clip) void loadClip(`sounds/${name}`);
  // A pad sends no event that could wake the audio, so asking for a sound does.
  resumeAudio();
  if (!clip || !isRunning()) return;

  makeRoomFor(name);
  const kind = SOUNDS[name];
  const options =
    kind === 'noise'
      ? { volume: vary(volume, VARIATION.volume), rate: vary(rate, VARIATION.rate), pan }
      : { volume, rate, pan };
  const entry = { name, voice: startVoice(clip, mixer.effects, options, () => playing.delete(entry)) };
  playing.add(entry);
  if (kind === 'cue') duckMusic(clip.duration());
}

function makeRoomFor(name: SoundName): void {
  const all = [...playing];
  const alike = all.filter((entry) => entry.name === name);
  const isCrowded = alike.length >= MOST_VOICES.ofOneSound;
  if (!isCrowded && all.length < MOST_VOICES.inAll) return;
  const oldest = isCrowded ? alike[0] : (all.find((entry) => SOUNDS[entry.name] !== 'cue') ?? all[0]);
  oldest.voice.stop();
  playing.delete(oldest);
}

function vary(value: number, spread: number): number {
  return value * (1 + spread * (2 * Math.random() - 1));
}
