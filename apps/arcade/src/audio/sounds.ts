/**
 * Every sound, by how it behaves. Each is a file in assets/sounds, already at its level in the mix.
 * - `cue`: a signal that must be heard. It plays as composed, and the music ducks under it.
 * - `note`: its pitch means something, so it plays as composed.
 * - `noise`: heard often, so it differs a little each time.
 * - `loop`: goes on until it is stopped.
 */
export const SOUNDS = {
  countdown: 'cue',
  go: 'cue',
  click: 'noise',
  record: 'cue',
  badge: 'cue',
  coin: 'note',
  buy: 'note',
  celebration: 'cue',
  defeat: 'cue',

  lap: 'cue',
  'best-lap': 'cue',
  finish: 'cue',
  engine: 'loop',
  skid: 'loop',
  sand: 'loop',
  hop: 'noise',
  land: 'noise',
  'drift-1': 'note',
  'drift-2': 'note',
  'drift-3': 'note',
  boost: 'noise',
  spur: 'noise',
  bump: 'noise',
  wall: 'noise',
  crate: 'noise',
  'lasso-throw': 'noise',
  'lasso-hit': 'noise',
  fuse: 'loop',
  throw: 'noise',
  catch: 'noise',
  blast: 'noise',
  shield: 'note',
  'shield-block': 'noise',
  chili: 'noise',
  'spin-out': 'noise',
  rescue: 'note',
  warning: 'cue',

  bell: 'loop',
  'train-whistle': 'note',
  train: 'loop',
  hooves: 'loop',
  lowing: 'noise',
  carts: 'loop',
  rumble: 'loop',
  splash: 'noise',
  mud: 'noise',
  fall: 'noise',

  wave: 'cue',
  draw: 'cue',
  shot: 'noise',
  'enemy-shot': 'noise',
  'too-soon': 'cue',
  tumble: 'noise',
  feint: 'noise',
  ricochet: 'noise',
  yelp: 'noise',
  gatling: 'noise',
  bottle: 'noise',
  empty: 'noise',
  'safe-tick': 'note',
  'safe-open': 'cue',
  whistle: 'cue',
  star: 'note',

  stir: 'cue',
  snore: 'note',

  deal: 'noise',
  flip: 'noise',
  match: 'note',
  streak: 'note',
  bonus: 'note',
  miss: 'note',
  peek: 'note',
  ready: 'note',
  tally: 'note',

  join: 'note',
  'drum-roll': 'cue',
  fanfare: 'cue',
  applause: 'noise',
  firework: 'noise',
} as const;

export type SoundName = keyof typeof SOUNDS;

/** Each is a file in assets/music. */
export type Theme = 'town' | 'quick-draw' | 'rally' | 'frontier' | 'pairs';
