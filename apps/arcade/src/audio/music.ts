import { getClip, loadClip } from './library.ts';
import { getMixer, glide, isMusicAudible, isRunning, type Mixer, onAudioAvailable } from './mixer.ts';
import type { Theme } from './sounds.ts';
import { startVoice, type Voice } from './voice.ts';

const MOODS = {
  normal: { volume: 1, rate: 1 },
  hushed: { volume: 0.2, rate: 1 },
  // Exactly a whole tone up, so that it sounds like a change of key.
  hurried: { volume: 1, rate: 2 ** (2 / 12) },
};
const MOOD_GLIDE_SECONDS = 0.15;
const FADE_OUT_SECONDS = 0.9;
const DUCK = { gain: 0.3, downSeconds: 0.015, upSeconds: 0.3, shareOfCue: 0.7 };

let wanted: Theme | undefined;
let mood = MOODS.normal;
let voice: Voice | undefined;
let ducker: GainNode | undefined;
let duckedUntil = 0;

onAudioAvailable(() => void begin());

/** Changes theme, in the normal mood. Nothing is fetched until it could be heard. */
export function playMusic(theme: Theme | undefined): void {
  if (theme === wanted) return;
  voice?.stop(FADE_OUT_SECONDS);
  voice = undefined;
  wanted = theme;
  mood = MOODS.normal;
  void begin();
}

/** It may be called in every frame: only a change is heard. */
export function setMusicMood(name: keyof typeof MOODS): void {
  if (mood === MOODS[name]) return;
  mood = MOODS[name];
  voice?.set(mood, MOOD_GLIDE_SECONDS);
}

/** Lowers the music during a cue. It comes back up as the last cue fades. */
export function duckMusic(cueSeconds: number): void {
  if (!ducker) return;
  duckedUntil = Math.max(duckedUntil, ducker.context.currentTime + cueSeconds * DUCK.shareOfCue);
  glide(ducker.gain, DUCK.gain, DUCK.downSeconds);
  ducker.gain.setTargetAtTime(1, duckedUntil, DUCK.upSeconds);
}

async function begin(): Promise<void> {
  const theme = wanted;
  const mixer = getMixer();
  if (voice || !theme || !mixer || !isRunning() || !isMusicAudible()) return;
  await loadClip(`music/${theme}`);
  const clip = getClip(`music/${theme}`);
  if (voice || theme !== wanted || !clip || !isRunning()) return;
  ducker ??= createDucker(mixer);
  voice = startVoice(clip, ducker, mood);
}

function createDucker({ context, music }: Mixer): GainNode {
  const node = context.createGain();
  node.connect(music);
  return node;
}
