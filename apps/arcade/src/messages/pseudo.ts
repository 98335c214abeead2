import { isLiteralElement, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import type { Language } from './language.ts';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçďéƒğĥíĵķĺḿñóṕɋŕšťúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹḾÑÓṔɊŔŠŤÚṼŴẊÝŽ';

/** Doubling the vowels makes words about 40% longer, as a translation may. */
export const accent = (text: string) =>
  text.replace(/[aeiouy]/gi, '$&$&').replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);

function translate(message: MessageFormatElement[]): MessageFormatElement[] {
  return message.map((element) => {
    if (isLiteralElement(element)) return { ...element, value: accent(element.value) };
    if ('children' in element) return { ...element, children: translate(element.children) };
    if (!('options' in element)) return element;
    const options = Object.entries(element.options).map(([name, { value }]) => [name, { value: translate(value) }]);
    return { ...element, options: Object.fromEntries(options) };
  });
}

/** English with an accent on every letter, so that a plain letter on the page shows a word that is in no catalogue. */
export const PSEUDO: Language = { tag: 'en-XA', translate };
