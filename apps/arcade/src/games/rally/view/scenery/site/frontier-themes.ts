import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Builder } from '../../../../../art/mesh/builder.ts';
import { mix, vary } from '../../../../../art/mesh/colour.ts';
import { times } from '../../../../../art/mesh/patterns.ts';
import { anyAngle, jitter, pick, random } from '../../../../../art/mesh/random.ts';
import { cactus, pricklyPear, tuft } from '../../../../../art/scenery/plants.ts';
import type { Point, Triple } from '../../../../../stage/placement.ts';
import { COLOURS } from './colours.ts';
import { bush, hayBale, pine } from './flora.ts';
import { mountain } from './rocks.ts';
import { boulders, buttes, mesas, near, plain, type Scatter, spires, stones, type Theme } from './themes.ts';

const SNOW = '#fafcff';
const FACETED = { sides: 5, smooth: false, shade: 0.7 };

/** 9 m tall at size 1. */
function snowyPine(builder: Builder, position: Point, size: number): void {
  const green = vary(pick(['#246c68', '#2f8470', '#28587c']), 0.15);
  builder.at({ position, rotation: [jitter(0.05), anyAngle(), 0], scale: size }, () =>
    times(3, (tier) => {
      const [radius, height, y] = [2.6 - tier * 0.6, 4 - tier * 0.4, 2.4 + tier * 2.3];
      const cone = { sides: 5, open: true, rotation: [0, anyAngle(), 0], shade: 0.4 } as const;
      builder.cylinder(green, [radius * 0.72, radius, height * 0.28], [0, y - height * 0.36, 0], cone);
      builder.cylinder(SNOW, [0, radius * 0.76, height * 0.72], [0, y + height * 0.14, 0], { ...cone, glow: 0.2 });
    }),
  );
}

/** A slender tree with a pale trunk, 10 m tall at size 1. */
function aspen(builder: Builder, position: Point, size: number): void {
  const leaves = vary(pick(['#ffc830', '#ffc830', '#f89428', '#e8542c']), 0.12);
  builder.at({ position, rotation: [jitter(0.06), anyAngle(), 0], scale: size }, () => {
    builder.cylinder(PALETTE.cream, [0.16, 0.3, 6], [0, 2.4, 0], { sides: 4, open: true, glow: 0.2 });
    builder.ball(leaves, [1.9, 3, 1.9], [0, 7.2, 0], { ...FACETED, glow: 0.35 });
    builder.ball(leaves, [1.3, 1.6, 1.3], [1.2, 5, 0], { ...FACETED, glow: 0.3 });
  });
}

/** A broad green tree, now and then in blossom, 8 m tall at size 1. */
function oak(builder: Builder, position: Point, size: number): void {
  const leaves = pick(['#3c9858', '#5cb050', '#2c8464', '#78bc48', '#ffb4c8']);
  builder.at({ position, rotation: [0, anyAngle(), 0], scale: size }, () => {
    builder.cylinder(PALETTE.woodDark, [0.35, 0.6, 5], [0, 1.8, 0], { sides: 4, open: true });
    times(3, (clump) => {
      const at: Triple = [(clump - 1) * 2.1, clump === 1 ? 6.2 : 4.8, jitter(1)];
      builder.ball(vary(leaves, 0.15), [2.6, 2, 2.6], at, { ...FACETED, glow: 0.15 });
    });
  });
}

function flowers(builder: Builder, position: Point, size: number): void {
  const petals = pick([PALETTE.blossom, PALETTE.gold, PALETTE.white, '#8c84f4']);
  builder.at({ position, scale: size }, () =>
    times(5, () =>
      builder.cylinder(petals, [0, 0.16, 0.5], [jitter(0.9), 0.25, jitter(0.9)], { sides: 3, open: true, glow: 0.5 }),
    ),
  );
}

const trees = (every: number, draw: Scatter['draw'], size: Scatter['size'] = [1, 1.8]): Scatter => ({
  layer: 'large',
  every,
  gap: [2.6, 55],
  size,
  room: 1.9,
  draw,
});
const grass = (every: number, colour: string) =>
  near(every, [1.5, 2.8], (builder, position, size) => tuft(builder, position, size, colour), 'ornate');
const bushes = (every: number, colours: readonly string[]) =>
  near(every, [1, 1.9], (builder, position, size) => bush(builder, position, size, pick(colours)), 'ornate');
const peaks: Theme['skyline'] = (builder, position, size, { stone }) => {
  mountain(builder, position, size * 2.3, size * 2.7, stone);
  builder.at({ position }, () => mountain(builder, [size * 1.6, 0, 0], size * 1.7, size * 1.7, stone));
};
const TIMBER = { post: PALETTE.woodDark, rail: PALETTE.wood };

export const FRONTIER_THEMES: Record<string, Theme> = {
  snow: {
    ...COLOURS.snow,
    disc: [-0.45, 0.2, -1],
    discSize: 0.035,
    fence: TIMBER,
    relief: (noise) => 6 + 10 * noise(65) + 2.5 * noise(24),
    scatter: [
      mesas(140, [14, 60], [8, 13]),
      trees(4.2, plain(snowyPine)),
      boulders,
      { ...near(14, [0.5, 0.9], plain(snowyPine)), room: 2.2 },
      near(9, [1.2, 2.6], (builder, position, size) =>
        builder.ball(SNOW, [size, size * 0.4, size * 0.8], position, { sides: 6, glow: 0.15 }),
      ),
      near(12, [0.5, 1.3], stones),
      grass(5, PALETTE.straw),
    ],
    skyline: peaks,
  },
  river: {
    ...COLOURS.river,
    disc: [0.2, 0.1, -1],
    discSize: 0.06,
    fence: { post: '#f4e4cc', rail: PALETTE.cream },
    relief: (noise) => 4 + 8 * noise(85) + 1.5 * noise(30),
    scatter: [
      { ...trees(7, plain(oak), [1, 1.9]), room: 3.6 },
      trees(26, plain(pine)),
      { ...boulders, every: 45 },
      near(50, [1.1, 1.5], plain(hayBale)),
      bushes(9, ['#3c9858', '#6cb450']),
      near(3, [1.2, 2], plain(flowers), 'ornate'),
      grass(2.6, '#b4dc64'),
    ],
    skyline: (builder, position, size, theme) =>
      random() < 0.35
        ? mountain(builder, position, size * 2.6, size * 1.9, theme.stone)
        : builder.ball(
            mix(theme.ground.blotch, theme.ground.slope, random()),
            [size * 3.2, size * 0.8, size * 2.4],
            position,
            { sides: 12, shade: 0 },
          ),
  },
  mesa: {
    ...COLOURS.mesa,
    disc: [-0.25, 0.17, -1],
    discSize: 0.11,
    fence: { post: PALETTE.wood, rail: PALETTE.woodPale },
    lamps: true,
    relief: (noise) => 1 + 2.5 * noise(50),
    scatter: [
      mesas(95, [6, 60], [5, 10]),
      { layer: 'large', every: 19, gap: [1.5, 36], size: [0.9, 2.3], room: 1.8, draw: spires },
      { ...boulders, every: 32 },
      near(24, [1.3, 2.1], plain(cactus), 'ornate'),
      bushes(14, ['#4c9484', '#7cac9c']),
      near(24, [1.2, 1.7], plain(pricklyPear), 'ornate'),
      near(9, [0.5, 1.4], stones, 'ornate'),
      grass(2.6, '#b4d8c4'),
    ],
    skyline: buttes,
  },
  autumn: {
    ...COLOURS.autumn,
    disc: [0.5, 0.22, -1],
    discSize: 0.045,
    fence: TIMBER,
    relief: (noise) => 5 + 8 * noise(70) + 2 * noise(26),
    scatter: [
      mesas(170, [20, 70], [8, 12]),
      trees(5, plain(aspen), [0.9, 1.6]),
      trees(30, plain(pine), [1.2, 2]),
      { ...boulders, every: 30 },
      bushes(9, ['#d8442c', '#f08428', '#a8a840']),
      near(12, [0.5, 1.3], stones, 'ornate'),
      grass(2.6, '#f8d878'),
    ],
    skyline: peaks,
  },
};
