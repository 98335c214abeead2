import { getClip, loadClip } from './library.ts';
import { getMixer, glide, isRunning, onAudioAvailable } from './mixer.ts';
import type { SoundName } from './sounds.ts';
import { type SoundOptions, startVoice, type Voice } from './voice.ts';

export interface Loop {
  /** Glides to what is given and keeps the rest. Cheap enough for every frame. */
  set(options: SoundOptions): void;
  stop(): void;
}

/** Each loop that is wanted, with a way to start it if it has had to wait. */
const wanted = new Map<Loop, () => void>();
let isHeld = false;

onAudioAvailable(() => wanted.forEach((begin) => begin()));

/** Unlike an effect, a loop waits for its file and for the audio to unlock. */
export function startLoop(name: SoundName, options: SoundOptions = {}): Loop {
  let { volume = 1, rate, pan } = options;
  let voice: Voice | undefined;

  const loop: Loop = {
    set(change) {
      ({ volume = volume, rate = rate, pan = pan } = change);
      voice?.set(change);
    },
    stop() {
      wanted.delete(loop);
      // A held loop is cut, or its fade would be heard when the hold ends.
      voice?.stop(isHeld ? 0 : undefined);
      voice = undefined;
    },
  };

  function begin(): void {
    if (voice) return;
    // Always asynchronous, so that a `set` straight after `startLoop` applies from the first sample.
    void loadClip(`sounds/${name}`).then(() => {
      const mixer = getMixer();
      const clip = getClip(`sounds/${name}`);
      if (voice || !wanted.has(loop) || !mixer || !clip || !isRunning()) return;
      voice = startVoice(clip, mixer.loops, { volume: 0, rate, pan });
      voice.set({ volume });
    });
  }

  wanted.set(loop, begin);
  begin();
  return loop;
}

/** Silences every loop for a pause. Effects and music go on. */
export function holdLoops(held: boolean): void {
  isHeld = held;
  const mixer = getMixer();
  if (mixer) glide(mixer.loops.gain, held ? 0 : 1);
}

/** Ends every loop, and any hold. */
export function stopLoops(): void {
  for (const loop of wanted.keys()) loop.stop();
  holdLoops(false);
}
