// The letters that the arcade's catalogues use.
import { readdirSync, readFileSync } from 'node:fs';

const ARCADE = new URL('../../../apps/arcade/src/', import.meta.url);
const CATALOGUE = /\.([a-z]{2,3}(?:-\w+)?)\.json$/;

/** Each message, with the tag of its language and its `name`: the catalogue's path, a space and its id. */
export const MESSAGES = readdirSync(ARCADE, { recursive: true, encoding: 'utf8' }).flatMap((path) => {
  const file = path.replaceAll('\\', '/');
  const tag = CATALOGUE.exec(file)?.[1];
  const messages: Record<string, string> = tag ? JSON.parse(readFileSync(new URL(file, ARCADE), 'utf8')) : {};
  return Object.entries(messages).map(([id, text]) => ({ tag, name: `${file.replace(CATALOGUE, '')} ${id}`, text }));
});

/** In order, and with their capitals, which a style or a sign may ask for. */
export function lettersOf(messages: readonly { text: string }[]): string[] {
  const letters = new Set(messages.map(({ text }) => text + text.toUpperCase()).join(''));
  return [...letters].sort();
}
