import { PALETTE } from '@sundown/assets/look/palette.ts';
import { CARD_BACKS } from '../../art/cards/card-backs.ts';
import type { Outfit } from '../../art/outfit.ts';

export type GoodKind = keyof Outfit;

export interface Good<Of extends GoodKind = GoodKind> {
  /** Stored in profiles, as what is owned. The balance is derived from it, so its price must never change. */
  id: string;
  kind: Of;
  name: string;
  price: number;
  look: Outfit[Of];
}

const shelf = <Of extends GoodKind>(kind: Of, rows: [id: string, name: string, price: number, look: Outfit[Of]][]) =>
  rows.map(([id, name, price, look]): Good<Of> => ({ id: `${kind}/${id}`, kind, name, price, look }));

/** The first on each shelf is free, and worn until another is chosen. */
export const SHELVES: { [Of in GoodKind]: Good<Of>[] } = {
  hat: shelf('hat', [
    ['stetson', 'Old Faithful', 0, 'stetson'],
    ['rancher', 'Rancher', 80, 'rancher'],
    ['boater', 'Sunday Best', 150, 'boater'],
    ['stovepipe', 'Undertaker', 250, 'stovepipe'],
    ['toque', 'Camp Cook', 400, 'toque'],
    ['sombrero', 'Grand Fiesta', 600, 'sombrero'],
  ]),
  paint: shelf('paint', [
    ['red', 'Barn Red', 0, PALETTE.red],
    ['sky', 'Big Sky', 60, '#45a8f0'],
    ['blossom', 'Cactus Flower', 120, '#ff6f91'],
    ['bone', 'Bleached Bone', 200, '#f5ead2'],
    ['coal', 'Coal Seam', 350, '#41365a'],
    ['gold', 'Gold Rush', 800, PALETTE.gold],
  ]),
  cardBack: shelf('cardBack', [
    ['sundown', 'Sundown', 0, CARD_BACKS.sundown],
    ['denim', 'Denim', 50, CARD_BACKS.denim],
    ['orchid', 'Desert Orchid', 120, CARD_BACKS.orchid],
    ['copper', 'Copper Mine', 250, CARD_BACKS.copper],
    ['midnight', 'Lone Star', 500, CARD_BACKS.midnight],
  ]),
};

export const GOODS: readonly Good[] = Object.values(SHELVES).flat();
