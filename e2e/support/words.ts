// Lets a test that names controls in English drive a page in any language.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TAGS } from '../../apps/arcade/src/messages/languages.ts';
import { accent } from '../../apps/arcade/src/messages/pseudo.ts';

const SOURCE = 'apps/arcade/src';
const CATALOGUES = readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith('.en.json'));
/** The bots play by these labels, which are spoken and never shown. */
const READ_BY_BOTS = /^(?:card\.(?:down|up|matched)$|lane\.|role\.boss$|cup\.standings$)/;

const read = (file) => (existsSync(join(SOURCE, file)) ? JSON.parse(readFileSync(join(SOURCE, file), 'utf8')) : {});

/** A message without placeholders, given in English, as each language has it. */
export function inEveryLanguage(english) {
  const translations = CATALOGUES.flatMap((file) =>
    Object.entries(read(file))
      .filter(([, text]) => text === english)
      .flatMap(([id]) => TAGS.map((tag) => read(file.replace('.en.', `.${tag}.`))[id])),
  );
  if (translations.length === 0) throw new Error(`No catalogue has the message “${english}”.`);
  return translations;
}

/** A CSS selector for what has this English label, in any language. */
export const labelled = (english) =>
  `:is(${inEveryLanguage(english)
    .map((label) => `[aria-label="${label}"]`)
    .join()})`;

/** Splits a message into text, placeholder name, text, and so on. A plural or a select counts as one placeholder. */
function piecesOf(message) {
  const pieces = [''];
  let depth = 0;
  for (const [token, name] of message.replace(/<\/?\w+>/g, '').matchAll(/\{(\w*)|[^]/g)) {
    if (name !== undefined && depth++ === 0) pieces.push(name, '');
    else if (token === '}') depth--;
    else if (depth === 0) pieces[pieces.length - 1] += token;
  }
  return pieces;
}

const weave = (pieces, words, placeholder) =>
  pieces.map((piece, index) => (index % 2 ? placeholder(piece) : words(piece))).join('');
const escaped = (text) => text.replace(/[.*+?^$()|[\]\\/]/g, '\\$&').replace(/\s/g, '\\s');

/** Each message as its English `template`, and a `pattern` that matches it in `language`. */
function messagesIn(language) {
  const words = (text) => escaped(language === 'en-XA' ? accent(text) : text);
  return CATALOGUES.flatMap((file) => {
    const translated = read(file.replace('.en.', `.${language}.`));
    return Object.entries(read(file)).map(([id, english]) => {
      const pieces = piecesOf(translated[id] ?? english);
      return {
        id,
        template: weave(piecesOf(english), String, (name) => `$<${name}>`),
        pattern: weave(pieces, words, () => '.*'),
        capturing: weave(pieces, words, (name) =>
          /^(lane|number)$/.test(name) ? `(?<${name}>\\d+)` : `(?<${name}>.+?)`,
        ),
      };
    });
  });
}

/**
 * Gives `say`, which turns an English name into a pattern that finds it in `language`, as one word may have several
 * translations. A number in a name stands for any placeholder. A name that is in no message stays as it is.
 */
export function sayIn(language) {
  const messages = messagesIn(language);
  return (name, { exact = true } = {}) => {
    const isPattern = name instanceof RegExp;
    if (!isPattern && /^\d+$/.test(name)) return name;
    const asked = isPattern ? name : new RegExp(exact ? `^${escaped(name)}$` : `^${escaped(name)}`);
    const number = /\d+/.exec(asked.source)?.[0] ?? '§';
    const fits = ({ template }) => asked.test(template.replace(/\$<\w+>/g, number));
    const whole = messages.filter(({ template }) => template === name);
    const found = exact && whole.length > 0 ? whole : messages.filter(fits);
    if (found.length === 0) return name;
    const patterns = found.map(({ pattern }) => pattern).join('|');
    return new RegExp(`^(?:${patterns})${exact && !isPattern ? '$' : ''}`);
  };
}

/** Runs in the page. */
function putLabelsInEnglish(rules) {
  // The longest first, as a card's face would match anything.
  const patterns = rules
    .toSorted((a, b) => b.pattern.length - a.pattern.length)
    .map(({ capturing, template }) => [new RegExp(`^${capturing}$`), template]);
  function inEnglish(text) {
    const [pattern, template] = patterns.find(([each]) => each.test(text)) ?? [];
    if (!pattern) return text;
    const { groups } = pattern.exec(text);
    return template.replace(/\$<(\w+)>/g, (_, name) => inEnglish(groups[name]));
  }
  const setAttribute = Reflect.get(Element.prototype, 'setAttribute');
  Element.prototype.setAttribute = function (name, value) {
    setAttribute.call(this, name, name === 'aria-label' ? inEnglish(value) : value);
  };
}

/** While `drive` runs, whatever finds an element by its English name finds it in `language`. */
export async function inLanguage(arcade, language, drive) {
  const say = sayIn(language);
  const rules = messagesIn(language).filter(({ id }) => READ_BY_BOTS.test(id));
  await arcade.context.addInitScript(putLabelsInEnglish, rules);
  const finders = [arcade.page, arcade.page.locator('body')].map(Object.getPrototypeOf);
  const originals = finders.map(({ getByRole, getByLabel }) => ({ getByRole, getByLabel }));
  finders.forEach((finder, index) => {
    const { getByRole, getByLabel } = originals[index];
    finder.getByRole = function (role, { name, exact = false, ...rest } = {}) {
      return getByRole.call(this, role, { ...rest, exact, name: name && say(name, { exact }) });
    };
    finder.getByLabel = function (label) {
      return getByLabel.call(this, say(label, { exact: false }));
    };
  });
  try {
    await drive();
  } finally {
    finders.forEach((finder, index) => Object.assign(finder, originals[index]));
  }
}
