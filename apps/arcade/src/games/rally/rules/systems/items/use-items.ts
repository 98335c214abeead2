import { lightStick, throwStick } from '../../mechanics/dynamite.ts';
import { boost, hasControl } from '../../mechanics/kart.ts';
import { throwLasso } from '../../mechanics/lasso.ts';
import type { ItemKind } from '../../world/components.ts';
import { wasPressed } from '../../world/input.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { ropeOf, stickHeldBy, isItemRolling } from '../../world/readouts.ts';
import { STAR } from '../../world/tuning.ts';

const USES: Record<ItemKind, (race: RaceWorld, kart: number) => void> = {
  lasso: throwLasso,
  dynamite: lightStick,
  star: (race, kart) => race.shields.add(kart, STAR),
  chili: (race, kart) => boost(race, kart, 'chili'),
};

function useSlot(race: RaceWorld, kart: number) {
  const { item } = race.ItemSlot[kart];
  if (!item || isItemRolling(race, kart) || !hasControl(race, kart)) return;
  if (item === 'lasso' && ropeOf(race, kart) !== undefined) return;
  race.ItemSlot[kart].item = undefined;
  race.emit(kart, { type: 'item-used', item });
  USES[item](race, kart);
}

/** A stick in the hand comes before the slot. One's own flies on the release, and a caught one on the press. */
export function useItems(race: RaceWorld) {
  for (const kart of race.karts()) {
    const { held, keepsStick } = race.Input[kart];
    const isPressed = wasPressed(race.Input[kart], 'item');
    const stick = stickHeldBy(race, kart);
    if (stick === undefined) {
      if (isPressed) useSlot(race, kart);
    } else if (race.Stick[stick].sender === undefined ? !held.item && !keepsStick : isPressed) {
      throwStick(race, stick);
    }
  }
}
