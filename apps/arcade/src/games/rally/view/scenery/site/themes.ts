import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Builder } from '../../../../../art/mesh/builder.ts';
import { anyAngle, random } from '../../../../../art/mesh/random.ts';
import { butte, mesa, pebble, rock } from '../../../../../art/scenery/landscape.ts';
import { cactus, pricklyPear, tuft, tumbleweed } from '../../../../../art/scenery/plants.ts';
import { barrel, longhorn } from '../../../../../art/scenery/props.ts';
import type { Point, Triple } from '../../../../../stage/placement.ts';
import type { Layers } from './chunk.ts';
import { COLOURS, type Colours } from './colours.ts';
import { bush, cottonwood, hayBale, palm, pine } from './flora.ts';
import { crystals, hoodoo, mountain } from './rocks.ts';

type Range = readonly [low: number, high: number];

/** One kind of thing, strewn along both sides of the lap wherever there is room. */
export interface Scatter {
  layer: keyof Layers;
  /** Metres of track for each try. */
  every: number;
  /** Metres from the wall to its rim. */
  gap: Range;
  size: Range;
  /** The radius of the ground it takes, at size 1. */
  room: number;
  draw(builder: Builder, position: Point, size: number, theme: Theme): void;
}

export interface Theme extends Colours {
  /** Towards the sun or the moon, and its radius in radians. */
  disc: Triple;
  discSize: number;
  fence: { post: string; rail: string };
  lamps?: boolean;
  /** Metres of hill away from the road. `noise(size)` runs from −1 to 1 in features of that size. */
  relief(noise: (size: number) => number): number;
  /** Largest first, since the first to come takes the ground. */
  scatter: readonly Scatter[];
  /** One shape on the horizon, `size` metres tall. */
  skyline(builder: Builder, position: Point, size: number, theme: Theme): void;
}

export const mesas = (every: number, gap: Range, size: Range): Scatter => ({
  layer: 'large',
  every,
  gap,
  size,
  room: 1.8,
  draw: (builder, position, radius, { stone }) =>
    mesa(builder, position, { radius, height: radius * random(1.9, 3), sides: 9, stone }),
});

export const buttes: Theme['skyline'] = (builder, position, height, { stone }) =>
  (random() < 0.4 ? butte : mesa)(builder, position, { radius: height * random(0.6, 1.2), height, sides: 7, stone });

export const near = (every: number, size: Range, draw: Scatter['draw'], layer: keyof Layers = 'medium'): Scatter => ({
  layer,
  every,
  gap: [0.4, 13],
  size,
  room: 0.8,
  draw,
});

/** Wraps a model whose fourth parameter is not the theme. */
export const plain =
  (draw: (builder: Builder, position: Point, size: number) => void): Scatter['draw'] =>
  (builder, position, size) =>
    draw(builder, position, size);

export const stones: Scatter['draw'] = (builder, position, size, { stone }) => rock(builder, position, size, stone.mid);
export const spires: Scatter['draw'] = (builder, position, size, { stone }) => hoodoo(builder, position, size, stone);
export const boulders: Scatter = { layer: 'large', every: 20, gap: [3, 45], size: [2, 4.5], room: 1, draw: stones };
const litter: readonly Scatter[] = [
  near(7, [0.5, 1.4], stones),
  near(1.9, [1.5, 2.8], plain(tuft), 'ornate'),
  near(4, [0.15, 0.4], (builder, position, size, { stone }) => pebble(builder, position, size, stone.pale), 'ornate'),
];

/** The first cup's. The rest load with `features`. */
export const THEMES: Record<string, Theme> = {
  canyon: {
    ...COLOURS.canyon,
    disc: [0.36, 0.115, -1],
    discSize: 0.05,
    fence: { post: PALETTE.wood, rail: PALETTE.woodPale },
    relief: (noise) => 1.5 + 2.5 * noise(45),
    scatter: [
      mesas(17, [1, 22], [7, 12]),
      mesas(90, [40, 90], [13, 19]),
      { layer: 'large', every: 40, gap: [2, 30], size: [0.9, 1.7], room: 1.8, draw: spires },
      boulders,
      near(13, [1.4, 2.3], plain(cactus)),
      near(17, [1.2, 1.7], plain(pricklyPear), 'ornate'),
      ...litter,
    ],
    skyline: buttes,
  },
  dunes: {
    ...COLOURS.dunes,
    disc: [-0.5, 0.26, -1],
    discSize: 0.035,
    fence: { post: '#b08a70', rail: '#f0dcc0' },
    relief: (noise) => 13 * (1 - Math.abs(noise(75))) ** 2 + 2 * noise(28),
    scatter: [
      mesas(130, [25, 80], [8, 13]),
      { layer: 'large', every: 22, gap: [1, 16], size: [1.2, 1.7], room: 0.8, draw: plain(palm) },
      { layer: 'large', every: 70, gap: [4, 40], size: [1, 1.8], room: 1.8, draw: spires },
      { ...boulders, every: 30 },
      near(30, [1.1, 1.8], plain(cactus)),
      near(20, [1.2, 1.8], plain(pricklyPear), 'ornate'),
      near(45, [1.4, 2.2], (builder, position, size) =>
        builder.at({ position, rotation: [-0.7, anyAngle(), 0] }, () => longhorn(builder, [0, size * 0.4, 0], size)),
      ),
      near(70, [0.8, 1.2], (builder, position, size) =>
        builder.at({ position }, () => tumbleweed(builder, [0, size * 0.8, 0], size)),
      ),
      ...litter,
    ],
    skyline: (builder, position, size, theme) =>
      random() < 0.3
        ? buttes(builder, position, size, theme)
        : builder.ball(theme.ground.blotch, [size * 3.4, size * 0.6, size * 2.4], position, { sides: 12, shade: 0 }),
  },
  mine: {
    ...COLOURS.mine,
    disc: [0.3, 0.27, -1],
    discSize: 0.05,
    fence: { post: PALETTE.wood, rail: PALETTE.woodPale },
    lamps: true,
    relief: (noise) => 7 + 11 * noise(70) + 3 * noise(25),
    scatter: [
      mesas(110, [10, 60], [8, 14]),
      { layer: 'large', every: 3.6, gap: [1.5, 60], size: [1, 2], room: 1.9, draw: plain(pine) },
      boulders,
      { ...near(12, [0.6, 1.1], plain(pine)), room: 2.2 },
      near(22, [1, 1.8], plain(crystals)),
      near(10, [1, 1.8], (builder, position, size) => bush(builder, position, size, '#5f9a78')),
      ...litter,
    ],
    skyline: (builder, position, size, { stone }) => mountain(builder, position, size * 2.4, size * 2.1, stone),
  },
  town: {
    ...COLOURS.town,
    disc: [-0.08, 0.12, -1],
    discSize: 0.055,
    fence: { post: '#f4e4cc', rail: PALETTE.cream },
    relief: (noise) => 3 + 6 * noise(80),
    scatter: [
      mesas(150, [50, 110], [11, 17]),
      { layer: 'large', every: 10, gap: [2, 55], size: [1, 1.8], room: 1.8, draw: plain(cottonwood) },
      { ...boulders, every: 50 },
      near(22, [1.1, 1.5], plain(hayBale)),
      near(70, [1.1, 1.4], plain(barrel)),
      near(60, [1.2, 1.7], plain(cactus)),
      near(9, [1, 1.8], plain(bush)),
      ...litter,
    ],
    skyline: buttes,
  },
};
