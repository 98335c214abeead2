// All that the shell and the views need of sound.
export { loadSounds, playSound } from './effects.ts';
export { holdLoops, type Loop, startLoop, stopLoops } from './loops.ts';
export { setMix } from './mixer.ts';
export { playMusic, setMusicMood } from './music.ts';
export { hasSilentMode, overrideSilentMode } from './silent-mode.ts';
