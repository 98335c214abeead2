import type { Phrase } from '../contract.ts';

export const untranslated = (text: string): Phrase => ({ id: 'text', values: { text } });
export const untranslatedIf = (text: string | undefined) => (text === undefined ? undefined : untranslated(text));
