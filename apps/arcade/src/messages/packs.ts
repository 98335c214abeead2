// On the site a catalogue starts empty, and is filled from a pack: one file of one language's messages for the code
// that loads together. build/message-packs.ts makes the packs, and has the code call `catalogueIn` and `withWords`.
import type { Tag } from './languages.ts';

/** Messages by the name of their catalogue. */
type Pack = Record<string, object>;

/** The build fills in the names. */
declare const ALL_PACKS: string[];

const catalogues: Pack = {};
const needed = new Set<string>();
const filled = new Set<string>();
let current: Tag;
let begin: () => void;
const firstLanguage = new Promise<void>((resolve) => (begin = resolve));

async function fetchPack(tag: Tag, name: string): Promise<Pack> {
  const response = await fetch(`./assets/words/${tag}/${name}.json`);
  if (!response.ok) throw new Error(`${response.url} could not be fetched: ${response.status}`);
  return response.json() as Promise<Pack>;
}

function fill(name: string, pack: Pack) {
  for (const [catalogue, messages] of Object.entries(pack)) Object.assign((catalogues[catalogue] ??= {}), messages);
  filled.add(name);
}

/** Stands in for the content of a `.en.json` file. @public */
export function catalogueIn(pack: string, name: string) {
  needed.add(pack);
  return (catalogues[name] ??= {});
}

/** Each `import()` ends with this, so that no code is used before its words have come. English ones beat none. @public */
export async function withWords<Module>(module: Module) {
  await firstLanguage;
  const missing = [...needed].filter((name) => !filled.has(name));
  await Promise.all(
    missing.map(async (name) => {
      const pack = await fetchPack(current, name).catch(() => fetchPack('en', name));
      // The language may have changed meanwhile, which fills them all.
      if (!filled.has(name)) fill(name, pack);
    }),
  );
  return module;
}

/**
 * Fetches a language, and gives the function that puts it into the catalogues. The first comes as it is needed. One
 * that replaces another comes whole, so that the page never shows a mixture.
 */
export async function fetchLanguage(tag: Tag) {
  const names = filled.size === 0 ? [...needed] : ALL_PACKS;
  const packs = await Promise.all(names.map((name) => fetchPack(tag, name)));
  return () => {
    current = tag;
    names.forEach((name, index) => fill(name, packs[index]));
    begin();
  };
}
