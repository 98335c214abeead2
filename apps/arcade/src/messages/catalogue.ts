import { parse, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import { perLanguage } from './language.ts';

export type Values = Readonly<Record<string, string | number>>;

/** Words that are looked up when they are shown, for a label that is declared before the language is known. */
export type Text = () => string;

/** A message as data, for rules, stored data and the network. Whoever shows it puts it into words. */
export interface Phrase<Id extends string = string> {
  id: Id;
  values?: Values;
}

export interface Catalogue<Id extends string = string> {
  (id: Id, values?: Values): string;
  later(id: Id, values?: Values): Text;
  /** For a sentence with markup in it. A value may be an element, and a `<tag>` takes a function that wraps its content. */
  rich<Part>(id: Id, values: Record<string, Values[string] | Part | ((content: Part[]) => Part)>): (string | Part)[];
  /** Empty for an id that this release does not know, as stored data may hold. */
  phrase(phrase: Phrase): string;
}

/** The site's build parses the messages beforehand, so that it needs no parser. */
const parsed = (message: string | MessageFormatElement[]): MessageFormatElement[] =>
  typeof message !== 'string' ? message : /[{<']/.test(message) ? parse(message) : [{ type: 0, value: message }];

/** Takes a JSON file of ICU messages, whose keys become the ids. */
export function createCatalogue<Id extends string>(english: Record<Id, string>): Catalogue<Id> {
  const formatOf = perLanguage((language) => {
    const formats = new Map<Id, IntlMessageFormat>();
    return (id: Id) =>
      formats.get(id) ??
      formats.set(id, new IntlMessageFormat(language.translate(parsed(english[id])), language.tag)).get(id)!;
  });
  const t = (id: Id, values?: Values) => formatOf()(id).format(values) as string;
  return Object.assign(t, {
    later: (id: Id, values?: Values) => () => t(id, values),
    rich: <Part>(id: Id, values: object) => [formatOf()(id).format<Part>(values as never)].flat() as (string | Part)[],
    phrase({ id, values }: Phrase) {
      try {
        return Object.hasOwn(english, id) ? t(id as Id, values) : '';
      } catch {
        // A stored phrase may lack a value that its message has gained since.
        return '';
      }
    },
  });
}
