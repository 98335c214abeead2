import { PALETTE } from '@sundown/assets/look/palette.ts';
import { WIDTH, type Pen } from './pen.ts';

export const HORIZON = 72;

const SETTINGS = {
  sunset: {
    sky: ['#7a4596', '#dd6486', '#ff9d66', '#ffd98a'],
    far: '#d97a86',
    near: '#b85a72',
    ground: ['#f6b877', '#dd9468'],
    sun: [236, 60],
  },
  noon: {
    sky: ['#4f8fd0', '#8fc4dc', '#ffe6b8'],
    far: '#e2ab9c',
    near: '#d4835f',
    ground: ['#f8cd96', '#e8a970'],
    sun: [150, 20],
  },
  dawn: {
    sky: ['#5f62b5', '#c98bb8', '#ffc9a0'],
    far: '#c48aa8',
    near: '#9d648f',
    ground: ['#eab58e', '#c98878'],
    sun: [130, 68],
  },
  night: {
    sky: ['#241a4d', '#45337f', '#8a55a4'],
    far: '#5a3f8a',
    near: '#43306e',
    ground: ['#8d6590', '#624574'],
    sun: undefined,
  },
};

export type Setting = keyof typeof SETTINGS;

const FAR_MESAS =
  'M0 72V52h14l4-9h26l3 9h9l9 20ZM84 72l8-12h8l2-14h7l2 14l12 12ZM268 72l10-14h8l3-12h40l3 8h14l8 18ZM160 72l8-7h22l8 7Z';
const NEAR_MESAS = 'M0 72V60h24l5 6h12l8 6ZM338 72l10-10l3-24h9l2 14h5l2-20h22l3 12h6v28Z';
const FAR_CACTI =
  'M70 73v-7q-5 0-5-5v-3h2v3q0 3 3 3v-9h3v6q3 0 3-3v-2h2v2q0 5-5 5v10ZM300 73v-5q-4 0-4-4v-2h2v2q0 2 2 2v-7h2v5q2 0 2-2v-1h2v1q0 4-4 4v7Z';
const CLOUDS = 'M52 22q20-6 44-3q14-3 30 1q-30 4-74 2ZM282 16q24-5 40-2q16-2 34 2q-36 3-74 0Z';
const RUTS = 'M18 80h46v1H18ZM120 96h70v1.4h-70ZM214 78h38v1h-38ZM290 94h60v1.4h-60Z';

/** A fixed number from 0 to 1 for each whole `seed`, to scatter things the same way in every lane. */
export const scatter = (seed: number) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

export function drawSun(pen: Pen, x: number, y: number) {
  for (const radius of [34, 25]) pen.disc(x, y, radius, '#fff2b02e', 0);
  pen.disc(x, y, 16, '#fffbe0', 0);
}

export function drawSky(pen: Pen, setting: Setting) {
  pen.box(0, 0, WIDTH, HORIZON + 1, pen.gradient(0, HORIZON, SETTINGS[setting].sky), 0, 0);
  if (setting !== 'night') return pen.shape(CLOUDS, '#ffe9d070', 0);
  for (let star = 1; star < 30; star++) {
    pen.disc(scatter(star) * WIDTH, scatter(star + 50) * 50, 0.4 + scatter(star + 99) * 0.6, PALETTE.cream, 0);
  }
}

export function drawLand(pen: Pen, setting: Setting) {
  const { far, near, ground } = SETTINGS[setting];
  pen.shape(FAR_MESAS, far, 0);
  pen.shape(NEAR_MESAS + FAR_CACTI, near, 0);
  pen.box(0, HORIZON, WIDTH, pen.height - HORIZON, pen.gradient(HORIZON, pen.height, ground), 0, 0);
  pen.shape(RUTS, '#6e3d2e26', 0);
  for (let pebble = 1; pebble < (pen.height - HORIZON) / 2.3; pebble++) {
    pen.oval(scatter(pebble + 7) * WIDTH, 77 + scatter(pebble + 31) * (pen.height - 85), 1.8, 1, '#6e3d2e40', 0);
  }
}

export function drawBackdrop(pen: Pen, setting: Setting) {
  const { sun } = SETTINGS[setting];
  drawSky(pen, setting);
  if (sun) drawSun(pen, sun[0], sun[1]);
  drawLand(pen, setting);
}
