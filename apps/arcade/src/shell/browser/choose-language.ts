import { effect, signal } from '@preact/signals';
import { ENGLISH, setLanguage, type Language } from '../../messages/language.ts';
import { bestMatch, type Tag } from '../../messages/languages.ts';
import { fetchLanguage } from '../../messages/packs.ts';
import { changeSettings, settings } from '../../profile/settings.ts';
import { isOnMenu, keepLanguageOffline } from './updates.ts';

const PSEUDO_TAG = 'en-XA';

/** The language of the page. */
export const spoken = signal<Tag | typeof PSEUDO_TAG>('en');

const askedInAddress = () => new URLSearchParams(location.search).get('lang') ?? '';

/** The address comes first, then the settings, then the browser. */
function wanted(asked: string, chosen: string): typeof spoken.value {
  return asked === PSEUDO_TAG ? asked : bestMatch([asked, chosen, ...navigator.languages]);
}

/** Without them the browser picks a font by itself. */
const loadJapaneseStyles = () => import('@sundown/assets/look/japanese.css').catch(() => {});

/** Counts the requests, so that a slow language does not replace one that was asked for after it. */
let requests = 0;

/** Rejects, having changed nothing, if the language can't be fetched. False if a later request has overtaken it. */
async function speak(tag: typeof spoken.value, mayChange = () => true) {
  const request = ++requests;
  const source = tag === PSEUDO_TAG ? 'en' : tag;
  const styles = tag === 'ja' && loadJapaneseStyles();
  const fillCatalogues = await fetchLanguage(source);
  if (request !== requests || !mayChange()) return false;
  fillCatalogues();
  let language: Language = tag === 'en' ? { ...ENGLISH } : { tag, translate: ENGLISH.translate };
  if (tag === PSEUDO_TAG) language = (await import('../../messages/pseudo.ts')).PSEUDO;
  setLanguage(language);
  document.documentElement.lang = spoken.value = tag;
  void keepLanguageOffline(source);
  await styles;
  return true;
}

/** Makes it the player's choice, once it has come. Empty means the browser's. */
export async function chooseLanguage(chosen: Tag | '') {
  if (!(await speak(wanted('', chosen)))) return;
  const address = new URL(location.href);
  address.searchParams.delete('lang');
  history.replaceState(history.state, '', address);
  changeSettings({ language: chosen });
}

/** Fetches the first language, or else English. An import or another tab may change it later, but never during a game. */
export async function startLanguage() {
  const find = () => wanted(askedInAddress(), settings.value.language);
  let tried = find();
  await speak(tried).catch(() => speak('en'));
  effect(() => {
    const tag = find();
    if (tag === tried || !isOnMenu()) return;
    tried = tag;
    if (tag !== spoken.peek()) speak(tag, isOnMenu).catch(() => {});
  });
}
