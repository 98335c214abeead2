import loops from '../../../../assets/loops.json' with { type: 'json' };
import { Clip, type LoopPoints } from './clip.ts';
import { getMixer, onAudioAvailable } from './mixer.ts';
import type { SoundName, Theme } from './sounds.ts';

export type ClipName = `sounds/${SoundName}` | `music/${Theme}`;

const URLS = import.meta.glob<string>('./{sounds,music}/*.{ogg,mp3}', {
  base: '../../../../assets',
  query: '?url',
  import: 'default',
  eager: true,
});
const LOOPS: Partial<Record<ClipName, LoopPoints>> = loops;
/** Best first: MP3 is larger, and starts late. */
const FORMATS = [
  { extension: 'ogg', codec: 'opus' },
  { extension: 'mp3', codec: 'mp3' },
];
/** After `eager` attempts, a missing file is asked for at most every `gap` ms, and not at every key press. */
const RETRIES = { eager: 5, gap: 3000 };

const loaded = new Map<ClipName, Clip>();
const requests = new Map<ClipName, Promise<void>>();
const failed = new Set<ClipName>();
const attempts = new Map<ClipName, { count: number; lastAt: number }>();

onAudioAvailable(() => {
  for (const name of failed) {
    const { count, lastAt } = attempts.get(name)!;
    if (count < RETRIES.eager || performance.now() - lastAt >= RETRIES.gap) void reloadClip(name);
  }
});

export function getClip(name: ClipName): Clip | undefined {
  return loaded.get(name);
}

/** Resolves when the file has loaded or failed. A failed one is tried again at the player's next gesture. */
export function loadClip(name: ClipName): Promise<void> {
  const request = requests.get(name) ?? tryEachFormat(name);
  requests.set(name, request);
  return request;
}

/** Like `loadClip`, but an earlier failure doesn't count. */
export function reloadClip(name: ClipName): Promise<void> {
  if (failed.delete(name)) requests.delete(name);
  return loadClip(name);
}

async function tryEachFormat(name: ClipName): Promise<void> {
  if (!getMixer()) return;
  attempts.set(name, { count: (attempts.get(name)?.count ?? 0) + 1, lastAt: performance.now() });
  for (const { extension, codec } of FORMATS) {
    const clip = new Clip(URLS[`./${name}.${extension}`], codec, LOOPS[name]);
    if (await clip.fetch()) {
      loaded.set(name, clip);
      return;
    }
    clip.unload();
  }
  failed.add(name);
}
