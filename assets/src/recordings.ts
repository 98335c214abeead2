import { BANK_JOB_EFFECTS } from './effects/bank-job.ts';
import { DRIVING_EFFECTS } from './effects/driving.ts';
import { type Effect, renderEffect } from './effects/effect.ts';
import { HAZARD_EFFECTS } from './effects/hazards.ts';
import { ITEM_EFFECTS } from './effects/items.ts';
import { NIGHT_EFFECTS } from './effects/night.ts';
import { PAIRS_EFFECTS } from './effects/pairs.ts';
import { QUICK_DRAW_EFFECTS } from './effects/quick-draw.ts';
import { SHELL_EFFECTS } from './effects/shell.ts';
import { encodeMp3, encodeOgg } from './files/encode.ts';
import { SAMPLE_RATE, type Signal, toSamples } from './synth/signal.ts';
import { seedRandom } from './synth/sources.ts';
import { FRONTIER } from './themes/frontier.ts';
import { PAIRS } from './themes/pairs.ts';
import { QUICK_DRAW } from './themes/quick-draw.ts';
import { RALLY } from './themes/rally.ts';
import { renderScore, type Score } from './themes/score.ts';
import { TOWN } from './themes/town.ts';

export const EFFECTS: Record<string, Effect> = {
  ...SHELL_EFFECTS,
  ...DRIVING_EFFECTS,
  ...ITEM_EFFECTS,
  ...HAZARD_EFFECTS,
  ...QUICK_DRAW_EFFECTS,
  ...PAIRS_EFFECTS,
  ...BANK_JOB_EFFECTS,
  ...NIGHT_EFFECTS,
};
export const THEMES: Record<string, Score> = {
  town: TOWN,
  'quick-draw': QUICK_DRAW,
  rally: RALLY,
  frontier: FRONTIER,
  pairs: PAIRS,
};

/** Every file's path in this package, less its extension. */
export const NAMES = [
  ...Object.keys(EFFECTS).map((name) => `sounds/${name}`),
  ...Object.keys(THEMES).map((name) => `music/${name}`),
];

/**
 * A looping file begins with the end of its loop and ends with the beginning. The loop points then lie away from the
 * codec's rough edges, and still span one whole pass when a decoder starts late, as MP3's do.
 */
const LOOP_MARGIN_SECONDS = 0.08;

export interface Recording {
  ogg: Uint8Array;
  mp3: Uint8Array;
  /** The stretch that repeats, in ms. */
  loop?: { start: number; length: number };
}

export async function record(path: string): Promise<Recording> {
  if (!NAMES.includes(path)) throw new Error(`There is no "${path}". Choose from: ${NAMES.join(', ')}`);
  const [folder, name] = path.split('/');
  const isMusic = folder === 'music';
  seedRandom(path);
  const pass = isMusic ? renderScore(THEMES[name]) : [renderEffect(EFFECTS[name])];
  const isLoop = isMusic || EFFECTS[name].loop !== undefined;
  const channels = isLoop ? pass.map(addMargins) : pass;
  const loop = { start: LOOP_MARGIN_SECONDS * 1000, length: (pass[0].length * 1000) / SAMPLE_RATE };
  return { ogg: encodeOgg(channels), mp3: await encodeMp3(channels), loop: isLoop ? loop : undefined };
}

function addMargins(loop: Signal): Signal {
  const margin = toSamples(LOOP_MARGIN_SECONDS);
  return new Float32Array(loop.length + 2 * margin).map(
    (_, index) => loop[(index - margin + loop.length) % loop.length],
  );
}
