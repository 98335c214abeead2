import { createCatalogue, type Values } from '../messages/catalogue.ts';
import english from './refusal.en.json' with { type: 'json' };

const t = createCatalogue(english);

export type RefusalCode = keyof typeof english;

/** What was being read, for the messages that vary with it. */
export type Subject = 'run' | 'link' | 'file' | 'profile' | 'savedProfile' | 'changedProfile';

/** Something that a player asked for and that can't be had. Its code and values can be sent, and worded elsewhere. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly values: Values;

  constructor(code: RefusalCode, values: Values = {}) {
    super();
    this.code = code;
    this.values = values;
  }

  /** Worded when it is read, because the profile is opened before the language is known. */
  override get message(): string {
    return t(this.code, this.values);
  }
}

const LONGEST_EXCERPT = 40;

/** A stranger's text as a value for a message: short, and with no control character. */
export function excerpt(text: string): string {
  const visible = text.slice(0, LONGEST_EXCERPT).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '\ufffd');
  return text.length > LONGEST_EXCERPT ? `${visible}…` : visible;
}
