import { PALETTE } from '@sundown/assets/look/palette.ts';
import { CircleGeometry, type Vector3 } from 'three';
import type { Builder } from '../mesh/builder.ts';
import { mix, vary } from '../mesh/colour.ts';
import { flipped, mirror, type Point2, points, times } from '../mesh/patterns.ts';
import { ORIGIN, type Triple } from '../../stage/placement.ts';
import { lantern, longhorn } from './props.ts';
import { jitter, random } from '../mesh/random.ts';
import { cachedShape, toShape } from '../mesh/shapes.ts';

const { PI } = Math;

/** False fronts: x in half widths, y in metres above the wall. */
const ROOFLINES = {
  step: points('-1,0 -1,0.7 -0.68,0.7 -0.68,1.4 -0.34,1.4 -0.34,1.95 0.34,1.95 0.34,1.4 0.68,1.4 0.68,0.7 1,0.7 1,0'),
  peak: points('-1,0 -1,0.8 -0.7,0.8 0,2.1 0.7,0.8 1,0.8 1,0'),
  arch: [
    ...points('-1,0 -1,0.9'),
    ...times(9, (_, along): Point2 => [-Math.cos(along * PI) * 0.66, 0.9 + Math.sin(along * PI) * 1.35]),
    ...points('1,0.9 1,0'),
  ],
};

export interface Shop {
  name: string;
  width: number;
  floors: 1 | 2;
  wall: string;
  accent: string;
  roofline: keyof typeof ROOFLINES;
  /** The stripes of a canvas porch roof. Without it the roof is of boards. */
  awning?: string;
  /** Swing doors, a skull and a sign ringed with bulbs. */
  saloon?: boolean;
}

export const SHOPS = {
  saloon: { name: 'SALOON', width: 9.5, floors: 2, wall: '#d9503f', accent: '#5a2340', roofline: 'arch', saloon: true },
  store: {
    name: 'GOODS',
    width: 6.6,
    floors: 1,
    wall: '#3fb0a6',
    accent: '#1d5564',
    roofline: 'step',
    awning: PALETTE.red,
  },
  bank: {
    name: 'BANK',
    width: 6.6,
    floors: 1,
    wall: '#ffc978',
    accent: '#7a3a34',
    roofline: 'peak',
    awning: PALETTE.teal,
  },
  hotel: { name: 'HOTEL', width: 8, floors: 2, wall: '#7fa0d6', accent: '#39356e', roofline: 'step' },
  sheriff: { name: 'SHERIFF', width: 7, floors: 1, wall: PALETTE.woodPale, accent: PALETTE.woodDark, roofline: 'peak' },
  jail: { name: 'JAIL', width: 7, floors: 1, wall: PALETTE.rock, accent: PALETTE.woodDark, roofline: 'peak' },
  barber: {
    name: 'BARBER',
    width: 6,
    floors: 1,
    wall: PALETTE.rose,
    accent: PALETTE.plum,
    roofline: 'arch',
    awning: PALETTE.blue,
  },
} satisfies Record<string, Shop>;

const DEPTH = 7;
const TRIM = PALETTE.cream;

export const wallHeight = ({ floors }: Shop) => (floors > 1 ? 6.5 : 4.5);
const isWide = ({ width }: Shop) => width > 7.5;
const boardsAcross = ({ width }: Shop) => Math.round(width / 0.55);

/** Its front stands on the origin and faces +z; the porch reaches 2.8 m forward and the house 7 m back. */
export function building(builder: Builder, shop: Shop) {
  walls(builder, shop);
  falseFront(builder, shop);
  signboard(builder, shop);
  door(builder, shop);
  porch(builder, shop);
  if (shop.floors > 1) balcony(builder, shop);
  else porchRoof(builder, shop);
}

function walls(builder: Builder, shop: Shop) {
  const { width, wall, accent } = shop;
  const height = wallHeight(shop);
  const boards = Math.round(height / 0.42);
  const board = height / boards;
  times(boards, (index) => {
    const y = (index + 0.5) * board;
    // Each clapboard is tilted, to catch its own stripe of light.
    builder.plank(vary(wall), [width, board + 0.03, 0.16], [0, y, 0], { rotation: [-0.1, 0, 0], shade: 0.35 });
    if (y > height - 0.4) return;
    builder.plank(vary(mix(wall, PALETTE.wood, 0.35)), [width - 0.3, board, DEPTH], [0, y, -DEPTH / 2], { shade: 0.5 });
  });
  const eaves = width / 2 + 0.1;
  // Roof.
  builder.extrude(PALETTE.woodDark, points(`${-eaves},0 ${eaves},0 0,1.1`), DEPTH, [0, height - 0.5, -DEPTH - 0.15]);
  mirror((side) => {
    builder.box(TRIM, [0.32, height + 0.75, 0.36], [(side * width) / 2, (height + 0.75) / 2, 0.02]); // corner post
    builder.at({ position: [side * (width / 2 - 0.15), 0, -DEPTH * 0.4], rotation: [0, (side * PI) / 2, 0] }, () =>
      windowFrame(builder, [0, height - 2.1, 0], accent),
    );
    windowFrame(builder, [side * width * 0.3, 1.85, 0.1], isWide(shop) ? accent : undefined);
  });
}

function falseFront(builder: Builder, shop: Shop) {
  const height = wallHeight(shop);
  const outline = ROOFLINES[shop.roofline].map(([x, y]): Point2 => [(x * shop.width) / 2, y]);
  builder.extrude(shop.wall, outline, 0.24, [0, height, -0.14], { shade: 0.15 });
  // A cornice along each edge but the two upright ends.
  outline.slice(1, -2).forEach(([fromX, fromY], index) => {
    const [toX, toY] = outline[index + 2];
    const middle: Triple = [(fromX + toX) / 2, height + (fromY + toY) / 2, 0.04 + (index % 2) * 0.01];
    const rotation: Triple = [0, 0, Math.atan2(toY - fromY, toX - fromX)];
    builder.plank(TRIM, [Math.hypot(toX - fromX, toY - fromY) + 0.22, 0.22, 0.6], middle, { rotation, shade: 0.2 });
  });
}

function windowFrame(builder: Builder, position: Triple, shutters?: string, lit = true) {
  const lamplight = ({ y }: Vector3) => mix('#ffe49a', PALETTE.orange, y + 0.45);
  builder.at({ position, rotation: [0, 0, jitter(0.02)] }, () => {
    builder.plank(TRIM, [1.16, 1.56, 0.2]); // frame
    builder.plank(lit ? lamplight : '#4b3f80', [0.9, 1.3, 0.1], [0, 0, 0.07], { glow: lit ? 1 : 0.4, shade: 0 });
    builder.plank(PALETTE.woodDark, [0.07, 1.3, 0.06], [0, 0, 0.14]); // glazing bars
    builder.plank(PALETTE.woodDark, [0.9, 0.07, 0.06], [0, 0.1, 0.14]);
    mirror((side) => {
      builder.plank(TRIM, [1.42, 0.14, 0.36], [0, side * 0.8, 0.05]); // sill and lintel
      if (shutters) builder.plank(shutters, [0.38, 1.4, 0.1], [side * 0.8, 0, 0.04]);
    });
  });
}

function signboard(builder: Builder, shop: Shop) {
  const { name, saloon, accent } = shop;
  const width = Math.min(shop.width * 0.74, name.length * 0.95 + 0.6);
  if (saloon) longhorn(builder, [0, wallHeight(shop) + 1.5, 0.35], 1.15);
  builder.at({ position: [0, wallHeight(shop) + 0.1, 0.3], rotation: [0.04, 0, jitter(0.02)] }, () => {
    builder.box(saloon ? PALETTE.gold : TRIM, [width + 0.24, 1.4, 0.2]);
    builder.plank(accent, [width, 1.16, 0.1], [0, 0, 0.08], { shade: 0.2 });
    builder.sign(name, [width - 0.2, 1], [0, 0, 0.15]);
    times(saloon ? 11 : 0, (_, along) =>
      mirror((edge) => {
        const bulb: Triple = [(along - 0.5) * width, edge * 0.66, 0.16];
        builder.ball(PALETTE.flash, 0.075, bulb, { glow: 1, sides: 5 }).halo(bulb, 0.7);
      }),
    );
  });
}

const SWING_DOOR = points('0.03,0.15 0.88,0 0.88,1 0.45,1.08 0.03,1.35');

function door(builder: Builder, { saloon, accent }: Shop) {
  builder.plank(TRIM, [saloon ? 2.1 : 1.5, 2.6, 0.22], [0, 1.6, 0.1]);
  mirror((side) => lantern(builder, [side * 1.35, 2.4, 0.5], 0.85));
  if (saloon) {
    builder.plank(({ y }) => mix(PALETTE.lamp, '#c2452f', y * 0.4 + 0.5), [1.8, 2.4, 0.1], [0, 1.52, 0.18], {
      glow: 1,
    });
    mirror((side) => builder.extrude(PALETTE.woodDark, flipped(SWING_DOOR, side), 0.08, [0, 0.85, 0.25]));
  } else {
    builder.plank(accent, [1.2, 2.4, 0.1], [0, 1.52, 0.18]);
    builder.plank(PALETTE.lamp, [0.7, 0.7, 0.05], [0, 2.1, 0.24], { glow: 1 }); // pane
  }
}

function porch(builder: Builder, shop: Shop) {
  const { width } = shop;
  const boards = boardsAcross(shop);
  const timber = shop.floors > 1 ? TRIM : PALETTE.wood;
  times(boards, (index) => {
    const size: Triple = [width / boards - 0.04, 0.13, random(2.3, 2.44)];
    builder.plank(vary(PALETTE.woodPale, 0.16), size, [((index + 0.5) / boards - 0.5) * width, 0.34, 1.15]);
  });
  builder.plank(PALETTE.woodDark, [width - 0.1, 0.3, 2.1], [0, 0.14, 1.05]);
  builder.box(PALETTE.wood, [2.4, 0.2, 0.6], [0, 0.1, 2.5]); // step
  for (const post of isWide(shop) ? [-1, -0.36, 0.36, 1] : [-1, 1]) {
    const x = post * (width / 2 - 0.2);
    builder.box(timber, [0.24, 2.9, 0.24], [x, 1.8, 2.05], { rotation: [0, 0, jitter(0.02)] });
    for (const side of [-1, 1].filter((brace) => brace !== post)) {
      builder.plank(timber, [0.75, 0.11, 0.11], [x + side * 0.28, 2.9, 2.05], { rotation: [0, 0, side * 0.75] });
    }
  }
}

function balcony(builder: Builder, shop: Shop) {
  const { width, accent, saloon } = shop;
  builder.box(accent, [width + 0.3, 0.32, 2.4], [0, 3.3, 1.15]); // floor
  builder.box(TRIM, [width + 0.1, 0.14, 0.18], [0, 4.25, 2.15]); // handrail
  times(Math.round(width * 2.2), (_, along) =>
    builder.plank(TRIM, [0.1, 0.8, 0.1], [(along - 0.5) * (width - 0.2), 3.82, 2.15]),
  );
  mirror((side) => builder.plank(TRIM, [0.14, 0.14, 2.1], [side * (width / 2 - 0.1), 4.25, 1.1]));
  for (const across of [-0.31, 0, 0.31]) {
    windowFrame(builder, [across * width, 4.85, 0.1], isWide(shop) ? accent : undefined, saloon || random() > 0.35);
  }
}

function porchRoof(builder: Builder, shop: Shop) {
  const { awning, accent } = shop;
  const strips = boardsAcross(shop);
  const strip = (shop.width + 0.2) / strips;
  const scallop = cachedShape('scallop', () => toShape(new CircleGeometry(0.5, 6, PI, PI)));
  times(strips, (index) =>
    builder.at({ position: [(index + 0.5 - strips / 2) * strip, 3.5, 1.2] }, () => {
      const colour = awning ? [awning, PALETTE.cream][index % 2] : vary(accent, 0.25);
      builder.plank(colour, [strip, 0.08, awning ? 2.45 : random(2.45, 2.65)], ORIGIN, {
        rotation: [0.26, 0, 0],
        shade: 0,
      });
      if (awning) builder.add(scallop, colour, [0, -0.3, 1.2], { scale: strip, shade: 0 });
    }),
  );
}
