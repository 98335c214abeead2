import { PALETTE } from '@sundown/assets/look/palette.ts';
import { vary } from '../../../../../art/mesh/colour.ts';
import { mirror, times } from '../../../../../art/mesh/patterns.ts';
import { jitter } from '../../../../../art/mesh/random.ts';
import { rock } from '../../../../../art/scenery/landscape.ts';
import { oreCart, rails } from '../../../../../art/scenery/mining.ts';
import { barrel, crate, lantern, wagonWheel } from '../../../../../art/scenery/props.ts';
import type { Point } from '../../../../../stage/placement.ts';
import { crystals } from '../site/rocks.ts';
import type { Landmark } from './landmark.ts';
import { cabin } from './settlers.ts';

/** Metres above the road. */
const DECK = 9;

const carts: Landmark = {
  radius: 8,
  draw({ medium, ornate }, { theme }) {
    medium.at({ position: [0, 0, 4] }, () => {
      rails(medium, 17);
      times(3, (cart) => oreCart(medium, [(cart - 1) * 4.3, 0.1, 0]));
    });
    rock(medium, [0, 0, -3], [6, 5, 4], theme.stone.dark);
    times(3, (index) => crystals(ornate, [(index - 1) * 3.5, 1.5, -0.6], 1.8));
  },
};

/** The winding tower over a shaft, with its engine house. */
const headframe: Landmark = {
  radius: 13,
  draw(layers) {
    const { large, medium, ornate } = layers;
    const height = 21;
    const reach = (y: number) => 3.6 - (y / height) * 1.9;
    const corner = (side: number, y: number): Point => [side * reach(y), y, reach(y)];
    large.onFourSides(() => {
      large.rod(PALETTE.wood, corner(1, -1), corner(1, height), 0.4, { sides: 4, glow: 0.2 }); // leg
      times(4, (level) => {
        const [low, high] = [(level * height) / 4, ((level + 1) * height) / 4];
        large.plank(vary(PALETTE.woodPale), [2 * reach(high) + 1, 0.45, 0.45], corner(0, high), { glow: 0.2 }); // beam
        mirror((side) =>
          large.rod(PALETTE.wood, corner(side, low), corner(-side, high), 0.16, { sides: 3, open: true }),
        );
      });
    });
    mirror((side) => {
      wagonWheel(large, [0, height + 2.6, side], 3);
      large.rod(PALETTE.wood, [12, 0, side * 2.5], [1.6, height, side * 1.6], 0.36, { sides: 4 }); // back stay
      large.rod(PALETTE.ink, [-9, 5, side], [-2.6, height + 4, side], 0.07, { sides: 3 }); // cable
      lantern(ornate, [side * 2.6, height - 1.2, 2.4], 3);
      lantern(ornate, [side * 3.4, 4, 3.9], 2.4);
    });
    cabin(layers, [-9, 0, 0], '#b8584a');
    oreCart(medium, [4, 0, 7]);
    times(3, (index) => (index % 2 ? crate : barrel)(medium, [-3 + index * 1.8, 0, 7 + jitter(1)], 1.5));
  },
};

/** A timber bridge that carries ore over the road. */
const trestle: Landmark = {
  radius: 8,
  draw({ large, medium, ornate }, { theme, wall }) {
    const reach = wall + 11;
    large.plank(PALETTE.wood, [2 * reach, 0.7, 3.6], [0, DECK, 0], { glow: 0.15 });
    medium.at({ position: [0, DECK + 0.35, 0] }, () => {
      rails(medium, 2 * reach);
      times(3, (cart) => oreCart(medium, [cart * 4.2 - 7, 0.1, 0]));
    });
    mirror((side) => {
      rock(large, [side * (reach + 1), -2, 0], [8, DECK + 5, 7], theme.stone.mid);
      lantern(ornate, [side * wall * 0.5, DECK - 0.9, 1.8], 2.2);
      mirror((face) => {
        const [inner, outer] = [side * (wall + 1), side * (wall + 6)];
        const beam = (from: Point, to: Point, radius: number) =>
          large.rod(vary(PALETTE.wood), from, to, radius, { sides: 4 });
        for (const x of [inner, outer]) beam([x, -2, face * 2.6], [x, DECK, face * 1.5], 0.4);
        beam([inner, 0.5, face * 2.4], [outer, DECK - 1, face * 1.6], 0.2);
        beam([outer, 0.5, face * 2.4], [inner, DECK - 1, face * 1.6], 0.2);
        beam([inner, DECK - 3.4, face * 1.8], [side * (wall - 3.5), DECK, face * 1.5], 0.26);
      });
    });
  },
};

export const MINE_LANDMARKS = { carts, headframe, trestle };
