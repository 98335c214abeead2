import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { accent } from '../../apps/arcade/src/messages/pseudo.ts';

const SOURCE = 'apps/arcade/src';
const CATALOGUES = readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith('.en.json'));

const read = (file) => (existsSync(join(SOURCE, file)) ? JSON.parse(readFileSync(join(SOURCE, file), 'utf8')) : {});
const escaped = (text) => text.replace(/[.*+?^$()|[\]\\/]/g, '\\$&');

/** A message with its placeholders, however nested, as `§`. */
function outline(message) {
  const flatter = message.replace(/<\/?\w+>/g, '').replace(/\{[^{}]*\}/g, '§');
  return flatter === message ? message : outline(flatter);
}

/**
 * Gives `say`, which turns the English name of a control into what finds it in `language`. One English word may have
 * several translations, so that is a pattern. A pattern finds the messages that it matches.
 */
export function sayIn(language) {
  if (language === 'en') return (english) => english;
  const pairs = CATALOGUES.flatMap((file) => {
    const translated = read(file.replace('.en.', `.${language}.`));
    return Object.entries(read(file)).map(([id, message]) => {
      const english = outline(message);
      return [english, language === 'en-XA' ? accent(english) : outline(translated[id] ?? message)];
    });
  });
  return (name) => {
    const isPattern = name instanceof RegExp;
    const found = pairs.filter(([english]) => (isPattern ? name.test(english) : english === name));
    if (found.length === 0) throw new Error(`No message reads ${name}.`);
    const patterns = found.map(([, words]) => escaped(words).replaceAll('§', '.*').replace(/\s/g, '\\s'));
    return new RegExp(`^(?:${patterns.join('|')})${isPattern ? '' : '$'}`);
  };
}
