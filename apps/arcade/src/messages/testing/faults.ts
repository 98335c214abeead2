import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

/** Enough to reach every form of a count or a place. The form for round millions may be left to `other`. */
const COUNTS = Array.from({ length: 125 }, (_, count) => count);

const elementsOf = (elements) =>
  elements.flatMap((element) => [
    element,
    ...elementsOf(element.children ?? Object.values(element.options ?? {}).flatMap(({ value }) => value)),
  ]);

/** What a translation must share with the English: `{name}`, `<tag>`, and `{name} branch` for each branch of a select. */
function shapeOf(message) {
  const parts = elementsOf(parse(message)).flatMap(({ type, value, options }) => {
    if (type === TYPE.literal || type === TYPE.pound) return [];
    if (type === TYPE.tag) return `<${value}>`;
    return [`{${value}}`, ...(type === TYPE.select ? Object.keys(options).map((name) => `{${value}} ${name}`) : [])];
  });
  return [...new Set(parts)];
}

const differences = (wanted, given) => [
  ...wanted.filter((each) => !given.includes(each)).map((each) => `lacks ${each}`),
  ...given.filter((each) => !wanted.includes(each)).map((each) => `has a surplus ${each}`),
];

const pluralsIn = (message) => elementsOf(parse(message)).filter(({ type }) => type === TYPE.plural);

/** English shows which counts need care. With no singular the sentence fits any, and with only `=1` none is ever 0. */
function countsOf(name, english) {
  const plurals = pluralsIn(english).filter(({ value }) => value === name);
  if (plurals.length === 0 || plurals.some(({ options }) => options.one)) return COUNTS;
  return plurals.some(({ options }) => options['=1']) ? COUNTS.slice(1) : [];
}

function pluralFaults(english, message, tag) {
  return pluralsIn(message).flatMap(({ value, options, pluralType }) => {
    const rules = new Intl.PluralRules(tag, { type: pluralType });
    const counts = countsOf(value, english).filter((count) => !options[`=${count}`]);
    const needed = counts.map((count) => rules.select(count));
    const forms = Object.keys(options).filter((form) => !form.startsWith('='));
    const known = forms.filter((form) => rules.resolvedOptions().pluralCategories.includes(form));
    return differences([...new Set([...needed, ...known])], forms).map((fault) => `${fault} in {${value}}`);
  });
}

/** All that is wrong with a catalogue's translation into the language `tag`. */
export function faultsOf(english, translated, tag) {
  const inMessages = Object.entries(translated).flatMap(([id, message]) => {
    if (!(id in english)) return [];
    try {
      const faults = [
        ...differences(shapeOf(english[id]), shapeOf(message)),
        ...pluralFaults(english[id], message, tag),
      ];
      return faults.map((fault) => `${id} ${fault}`);
    } catch (error) {
      return `${id} does not parse: ${error.message}`;
    }
  });
  return [...differences(Object.keys(english), Object.keys(translated)), ...inMessages];
}
