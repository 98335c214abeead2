/** The colours of one time of day. Spread one and change a few to make another. */
export interface Atmosphere {
  /** From the horizon upwards. */
  sky: readonly [string, string, string, string];
  /** The sun or the moon, and the glow round it. */
  disc: string;
  aura: string;
  /** A cloud's underside and top, near the horizon and high up. */
  lowCloud: readonly [string, string];
  highCloud: readonly [string, string];
  /** From 0 to 1. */
  stars: number;
  /** The key light, and the tint that it leaves on all it touches. */
  sun: string;
  sunTint: string;
  /** The fill from above and from below, which is the colour of shadows. */
  fill: readonly [string, string];
  /** On the ground, and 30 m up. */
  haze: readonly [string, string];
}

export const ATMOSPHERES = {
  dawn: {
    sky: ['#fff0b8', '#ffc2a0', '#d9a0c8', '#6f86d0'],
    disc: '#fffdf0',
    aura: '#fff0c0',
    lowCloud: ['#fff6d8', '#ffd0b8'],
    highCloud: ['#ffd0c0', '#c8a0d8'],
    stars: 0,
    sun: '#ffe6cc',
    sunTint: '#d8c8be',
    fill: ['#a0a4f4', '#e0a4b4'],
    haze: ['#ffd8b8', '#c09ccc'],
  },
  noon: {
    sky: ['#fff0cc', '#bfe6e0', '#6cc0e8', '#3f7fd6'],
    disc: '#ffffff',
    aura: '#fffbe0',
    lowCloud: ['#f4ecec', '#ffffff'],
    highCloud: ['#dce6fa', '#ffffff'],
    stars: 0,
    sun: '#fff2d8',
    sunTint: '#cfc6b8',
    fill: ['#a4acf4', '#e8b0a4'],
    haze: ['#fae2bc', '#a8bce0'],
  },
  sunset: {
    sky: ['#ffd98a', '#ff9d66', '#dd6486', '#59408f'],
    disc: '#fffbe0',
    aura: '#ffe6a0',
    lowCloud: ['#ffeab0', '#ffb884'],
    highCloud: ['#ff9d80', '#b85c94'],
    stars: 0,
    sun: '#ffdcae',
    sunTint: '#ddc8ad',
    fill: ['#a596ee', '#e8989c'],
    haze: ['#ffb784', '#bd6a98'],
  },
  dusk: {
    sky: ['#ff9a5c', '#e0587a', '#7a3f96', '#2c2462'],
    disc: '#ffe0a0',
    aura: '#ff9c60',
    lowCloud: ['#ffb070', '#d8587c'],
    highCloud: ['#d0608c', '#5c3a88'],
    stars: 0.45,
    sun: '#ffb08c',
    sunTint: '#c09c9c',
    fill: ['#8478dc', '#c07498'],
    haze: ['#e07c7c', '#7c4890'],
  },
  night: {
    sky: ['#6a6cc0', '#45449c', '#2c2870', '#1c1644'],
    disc: '#f4f6ff',
    aura: '#8c98e0',
    lowCloud: ['#8c8cd8', '#5854a8'],
    highCloud: ['#5c58ac', '#343078'],
    stars: 1,
    sun: '#8c9cff',
    sunTint: '#7478e0',
    fill: ['#5c58c8', '#7454ac'],
    haze: ['#5c5cb0', '#38347c'],
  },
} satisfies Record<string, Atmosphere>;
