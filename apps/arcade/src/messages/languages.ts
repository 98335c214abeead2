/** Each language by its BCP 47 tag, with its name in its own tongue. */
export const LANGUAGES = {
  en: 'English',
  es: 'Español',
  'pt-BR': 'Português (Brasil)',
  fr: 'Français',
  de: 'Deutsch',
  ja: '日本語',
};

export type Tag = keyof typeof LANGUAGES;

export const TAGS = Object.keys(LANGUAGES) as Tag[];

const withoutRegion = (tag: string) => tag.toLowerCase().split(/[-_]/)[0];

/** The first of the `wanted` that we have, for its own region or else for another. English if we have none. */
export function bestMatch(wanted: readonly string[]): Tag {
  const matches = wanted.map(
    (asked) =>
      TAGS.find((tag) => tag.toLowerCase() === asked.toLowerCase()) ??
      TAGS.find((tag) => withoutRegion(tag) === withoutRegion(asked)),
  );
  return matches.find(Boolean) ?? 'en';
}
