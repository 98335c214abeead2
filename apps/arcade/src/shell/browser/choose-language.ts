import { language, setLanguage } from '../../messages/language.ts';

/** English, unless the page's address has `?lang=en-XA`, which asks for the pseudo-language. */
export async function chooseLanguage() {
  if (new URLSearchParams(location.search).get('lang') === 'en-XA')
    setLanguage((await import('../../messages/pseudo.ts')).PSEUDO);
  document.documentElement.lang = language.tag;
}
