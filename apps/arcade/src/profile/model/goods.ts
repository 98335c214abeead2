import { PALETTE } from '@sundown/assets/look/palette.ts';
import { CARD_BACKS } from '../../art/cards/card-backs.ts';
import type { Outfit } from '../../art/outfit.ts';

export type GoodKind = keyof Outfit;

export interface Good<Of extends GoodKind = GoodKind> {
  /** Stored in profiles, as what is owned. The balance is derived from it, so its price must never change. */
  id: string;
  kind: Of;
  price: number;
  look: Outfit[Of];
}

const shelf = <Of extends GoodKind>(kind: Of, rows: [id: string, price: number, look: Outfit[Of]][]) =>
  rows.map(([id, price, look]): Good<Of> => ({ id: `${kind}/${id}`, kind, price, look }));

/** The first on each shelf is free, and worn until another is chosen. */
export const SHELVES: { [Of in GoodKind]: Good<Of>[] } = {
  hat: shelf('hat', [
    ['stetson', 0, 'stetson'],
    ['rancher', 80, 'rancher'],
    ['boater', 150, 'boater'],
    ['stovepipe', 250, 'stovepipe'],
    ['toque', 400, 'toque'],
    ['sombrero', 600, 'sombrero'],
  ]),
  paint: shelf('paint', [
    ['red', 0, PALETTE.red],
    ['sky', 60, '#45a8f0'],
    ['blossom', 120, '#ff6f91'],
    ['bone', 200, '#f5ead2'],
    ['coal', 350, '#41365a'],
    ['gold', 800, PALETTE.gold],
  ]),
  cardBack: shelf('cardBack', [
    ['sundown', 0, CARD_BACKS.sundown],
    ['denim', 50, CARD_BACKS.denim],
    ['orchid', 120, CARD_BACKS.orchid],
    ['copper', 250, CARD_BACKS.copper],
    ['midnight', 500, CARD_BACKS.midnight],
  ]),
};

export const GOODS: readonly Good[] = Object.values(SHELVES).flat();
