import { PALETTE } from '@sundown/assets/look/palette.ts';
import { type Atmosphere, ATMOSPHERES } from '../../../../../art/lighting/atmospheres.ts';
import { SANDSTONE, type Stone } from '../../../../../art/scenery/landscape.ts';
import type { ThemeKey } from '../../../tracks/look.ts';

/** The part of a theme that the setup's pictures use too, before the rest has loaded. */
export interface Colours {
  atmosphere: Atmosphere;
  ground: { sand: string; blotch: string; slope: string };
  /** Fresh and worn. */
  road: readonly [string, string];
  kerb: readonly [string, string];
  stone: Stone;
}

export const COLOURS: Record<ThemeKey, Colours> = {
  canyon: {
    atmosphere: ATMOSPHERES.sunset,
    ground: { sand: PALETTE.sand, blotch: '#eab07a', slope: PALETTE.dirt },
    road: [PALETTE.road, '#dc9878'],
    kerb: ['#fff8ea', '#f04a40'],
    stone: SANDSTONE,
  },
  dunes: {
    atmosphere: { ...ATMOSPHERES.noon, sun: '#ffeccc', sunTint: '#dcd0bc' },
    ground: { sand: '#ffe6b4', blotch: '#f8d096', slope: '#eeb474' },
    road: ['#c48a68', '#e6b88c'],
    kerb: ['#fff8ea', PALETTE.teal],
    stone: { scree: '#f2c890', pale: '#fce4bc', mid: '#eab080', dark: '#cc8468' },
  },
  mine: {
    atmosphere: {
      ...ATMOSPHERES.night,
      sky: ['#f09a88', '#9a62b0', '#45409a', '#201a54'],
      sun: '#c4ccff',
      sunTint: '#9ca4dc',
      fill: ['#8480e4', '#9c74b8'],
      haze: ['#8a6cb8', '#504698'],
    },
    ground: { sand: '#a9b48e', blotch: '#7fa088', slope: '#9a8ca4' },
    road: ['#a8807c', '#d4ac94'],
    kerb: ['#fff8ea', '#f5a02e'],
    stone: { scree: '#9a8ca4', pale: '#d0c0cc', mid: '#b094a8', dark: '#7c6894' },
  },
  town: {
    atmosphere: { ...ATMOSPHERES.dawn, sunTint: '#e0ccb8' },
    ground: { sand: '#ecd08c', blotch: '#b8bc6c', slope: '#c8a868' },
    road: ['#b87860', '#e0a880'],
    kerb: ['#fff8ea', PALETTE.blue],
    stone: SANDSTONE,
  },
  snow: {
    atmosphere: {
      ...ATMOSPHERES.noon,
      sky: ['#ffe4dc', '#c4d8f8', '#7ca8ec', '#4468c8'],
      sun: '#fff0e0',
      sunTint: '#d4d0d4',
      fill: ['#94acf8', '#c0b8ec'],
      haze: ['#e4e4fa', '#a4b4ec'],
    },
    ground: { sand: '#f6f8ff', blotch: '#d4e0f8', slope: '#b4c0e8' },
    road: ['#7c7498', '#b4b0d0'],
    kerb: ['#fff8ea', PALETTE.red],
    stone: { scree: '#e4ecfc', pale: '#f6f8ff', mid: '#8c90b8', dark: '#62648e' },
  },
  river: {
    atmosphere: {
      ...ATMOSPHERES.dawn,
      sky: ['#fff2b0', '#ffd4a8', '#a4d0d0', '#589cd4'],
      sunTint: '#dcd4b4',
      fill: ['#8cacec', '#b4b8a4'],
      haze: ['#f4ecb8', '#9cc4c8'],
    },
    ground: { sand: '#8cc85c', blotch: '#54a858', slope: '#48905c' },
    road: ['#b88458', '#e0b880'],
    kerb: ['#fff8ea', PALETTE.orange],
    stone: { scree: '#5ca058', pale: '#84bc5c', mid: '#b0a8a4', dark: '#807c90' },
  },
  mesa: {
    atmosphere: {
      ...ATMOSPHERES.night,
      sky: ['#8ce0cc', '#3894b0', '#1e5088', '#141e50'],
      disc: '#fff8dc',
      aura: '#b4f0dc',
      lowCloud: ['#b4ecdc', '#4890b0'],
      highCloud: ['#4c88b4', '#243c74'],
      sun: '#e4f4ff',
      sunTint: '#a4b4c8',
      fill: ['#5c88d4', '#8474b0'],
      haze: ['#4c9cb4', '#2c6094'],
    },
    ground: { sand: '#e0b494', blotch: '#c08c84', slope: '#b07478' },
    road: ['#80607c', '#ac8c98'],
    kerb: ['#fff8ea', PALETTE.teal],
    stone: { scree: '#b87c74', pale: '#ffe8d0', mid: '#f09468', dark: '#b8585c' },
  },
  autumn: {
    atmosphere: {
      ...ATMOSPHERES.noon,
      sky: ['#ffe8b8', '#f4d4c0', '#94b4e4', '#5470c8'],
      sun: '#ffe4b8',
      sunTint: '#e0ccb0',
      haze: ['#fcd8a4', '#b4a4d4'],
    },
    ground: { sand: '#e0ac50', blotch: '#c87c3c', slope: '#a86848' },
    road: ['#806470', '#b49490'],
    kerb: ['#fff8ea', PALETTE.violet],
    stone: { scree: '#b87848', pale: '#d8ccc8', mid: '#a094a8', dark: '#746888' },
  },
};
