// The filter for the names that strangers see. It knows English only; reports catch the rest.
import { DataSet, englishDataset, englishRecommendedTransformers, pattern, RegExpMatcher } from 'obscenity';

const words = new DataSet()
  .addAll(englishDataset)
  .addPhrase((phrase) => phrase.addPattern(pattern`hitler`).addPattern(pattern`|nazi|`));

const matcher = new RegExpMatcher({ ...words.build(), ...englishRecommendedTransformers });

/** Names of people and places that the list would take for rude. Each passes only as a whole word. */
const ORDINARY = new RegExp(
  `\\b(?:${[
    'dick(?:son|inson|erson|ey|ie|y)',
    'ann?al(?:i[as]?|[iy][sc]e|u)',
    'anush(?:a|ka|ree)?',
    '(?:a|ak|dik|har|ni|ri)shita?',
    'shit(?:al|ij|ara)|shiitake',
    'fuk(?:a|u[dihmnostyz][a-z]*)',
    'cum(?:mings?|mins|hur|ali)',
    'fag(?:an|in|undes)',
    'pornthip|(?:supa|siri|natta|ratta?na)porn',
    'penistone|pissarro|pussycat|semenova?|assel|wanke',
  ].join('|')})\\b`,
  'gi',
);

/** As it is written, and without the accents, joiners and gaps between single letters that could hide a word. */
export function isRude(name: string): boolean {
  const bare = name.normalize('NFKD').replace(/[\p{M}\p{DI}]/gu, '');
  const closedUp = bare.replace(/(?<=(?<!\p{L})\p{L})[\s\p{P}]+(?=\p{L}(?!\p{L}))/gu, '');
  return [name, bare, closedUp].some((form) => matcher.hasMatch(form.replace(ORDINARY, '-')));
}
