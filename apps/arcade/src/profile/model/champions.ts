import { type Champion, KEPT, type Profile } from './schema.ts';

/** Several can share a night's win. */
const keyOf = ({ night, character, name }: Champion) => `${night} ${character} ${name}`;

/** The latest champions, oldest first. Of two entries for the same win, the earlier stays. */
export function trimChampions(champions: readonly Champion[]): Champion[] {
  const latestFirst = champions.toSorted((a, b) => b.date - a.date);
  return [...new Map(latestFirst.map((champion) => [keyOf(champion), champion])).values()]
    .sort((a, b) => a.date - b.date || (keyOf(a) < keyOf(b) ? -1 : 1))
    .slice(-KEPT.champions);
}

/** Call it for each who shares the win. Calling it again changes nothing. */
export function recordChampion(draft: Profile, champion: Champion) {
  draft.champions = trimChampions([...draft.champions, champion]);
}

/** The champions of each night, the latest night first. */
export function championsByNight({ champions }: Profile): Champion[][] {
  const nights = new Set(champions.map(({ night }) => night).reverse());
  return [...nights].map((id) => champions.filter(({ night }) => night === id));
}
