import type { ItemKind } from '../components.ts';
import { lightStick, throwStick } from '../dynamite.ts';
import { boost, hasControl } from '../kart.ts';
import { throwLasso } from '../lasso.ts';
import type { Race } from '../race.ts';
import { ropeOf, stickHeldBy } from '../readouts.ts';
import { STAR } from '../tuning.ts';

const USES: Record<ItemKind, (race: Race, kart: number) => void> = {
  lasso: throwLasso,
  dynamite: lightStick,
  star: (race, kart) => race.shields.add(kart, STAR),
  chili: (race, kart) => boost(race, kart, 'chili'),
};

function usePocket(race: Race, kart: number) {
  const { item, rolling } = race.Pocket[kart];
  if (!item || rolling || !hasControl(race, kart)) return;
  if (item === 'lasso' && ropeOf(race, kart) !== undefined) return;
  race.Pocket[kart].item = undefined;
  race.emit(kart, { type: 'item-used', item });
  USES[item](race, kart);
}

/** A stick in the hand comes before the pocket. One's own flies on the release, and a caught one on the press. */
export function useItems(race: Race) {
  for (const kart of race.karts) {
    const { held, pressed, keepsStick } = race.Input[kart];
    const stick = stickHeldBy(race, kart);
    if (stick === undefined) {
      if (pressed.item) usePocket(race, kart);
    } else if (race.Stick[stick].sender === undefined ? !held.item && !keepsStick : pressed.item) {
      throwStick(race, stick);
    }
  }
}
