import type { MessageFormatElement } from '@formatjs/icu-messageformat-parser';

export interface Language {
  /** A BCP 47 tag, for `Intl` and `<html lang>`. */
  tag: string;
  /** For dates, where the tag alone would give another region's order. */
  dateTag?: string;
  /** Gives this language's message in place of the English one. */
  translate(this: void, english: MessageFormatElement[]): MessageFormatElement[];
}

export const ENGLISH: Language = { tag: 'en', dateTag: 'en-GB', translate: (english) => english };

export let language: Language = { ...ENGLISH };

/** Words that are on the page already stay as they are, so call it before the first render. */
export function setLanguage(next: Language) {
  language = next;
}

/** Keeps what `create` makes until the language changes. */
export function perLanguage<Made>(create: (current: Language) => Made): () => Made {
  let kept: { language: Language; made: Made } | undefined;
  return () => (kept?.language === language ? kept : (kept = { language, made: create(language) })).made;
}
