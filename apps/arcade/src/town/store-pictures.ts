import { createCards } from '../art/cards/cards.ts';
import { CAST, wearing } from '../art/cast/cast.ts';
import { POSES } from '../art/cast/poses.ts';
import { createKart } from '../art/kart/kart.ts';
import { bust, photograph, type Portrait } from '../art/portrait.ts';
import type { Outfit } from '../art/outfit.ts';
import type { Good, GoodKind } from '../profile/model/goods.ts';
import type { Stage } from '../stage/stage.ts';

const PORTRAITS: { [Of in GoodKind]: (look: Outfit[Of]) => Portrait } = {
  hat: (hat) => bust(wearing(CAST.sheriff, hat), POSES.idle),
  paint(paint) {
    const { object } = createKart({ body: 'mustang', paint, driver: 'sheriff' });
    object.rotation.y = Math.PI + 0.9;
    return { subject: object, from: [0, 3.6, 8.2], to: [0, 1.25, 0] };
  },
  cardBack(back) {
    const cards = createCards([], 1, 0.35, back);
    cards.place(0, { position: [0, 0, 0], rotation: [0, Math.PI - 0.2, -0.12] });
    return { subject: cards.mesh, from: [0, 0, 4.3], to: [0, 0, 0] };
  },
};

const pictures: Record<string, string> = {};

/** The URL of a picture of a good, drawn from its model. */
export function pictureOf<Of extends GoodKind>(stage: Stage, { id, kind, look }: Good<Of>): string {
  return (pictures[id] ||= photograph(stage, PORTRAITS[kind](look)));
}
