import type { Outfit } from '../art/outfit.ts';
import type { Badge } from '../games/contract.ts';
import { advanceTownBadges } from './model/badges.ts';
import { balanceOf } from './model/coins.ts';
import { SHELVES, type Good, type GoodKind } from './model/goods.ts';
import { changeSettings, settings } from './settings.ts';
import { profile, updateProfile } from './storage/store.ts';

export const owns = ({ id, price }: Good, { owned } = profile.value) => price === 0 || owned.includes(id);

/** The hat, kart paint or card back that the player has chosen. */
export function worn<Of extends GoodKind>(kind: Of): Outfit[Of] {
  const shelf: Good<Of>[] = SHELVES[kind];
  return (shelf.find((good) => good.id === settings.value[kind] && owns(good)) ?? shelf[0]).look;
}

export const outfit = (): Outfit => ({ hat: worn('hat'), paint: worn('paint'), cardBack: worn('cardBack') });

export function wear(good: Good) {
  changeSettings({ [good.kind]: good.id });
}

/** Returns the badges that it earned, or undefined if the true balance is too low. */
export function buy(good: Good): Badge[] | undefined {
  return updateProfile((draft) => {
    if (owns(good, draft)) return [];
    if (balanceOf(draft) < good.price) return undefined;
    draft.owned.push(good.id);
    return advanceTownBadges(draft, Date.now());
  });
}
