/* What a track can be dressed with. A track's code holds places in these lists, so they only ever grow at the end. */

export const THEME_KEYS = ['canyon', 'dunes', 'mine', 'town', 'snow', 'river', 'mesa', 'autumn'] as const;
export type ThemeKey = (typeof THEME_KEYS)[number];

/** These stand over the road, at offset 0. */
export const SPANNING_LANDMARKS = ['arch', 'ribcage', 'trestle', 'crossing'] as const;

// prettier-ignore
export const LANDMARK_KINDS = [
  ...SPANNING_LANDMARKS,
  'grandstand', 'skull', 'oasis', 'pueblo', 'balloon', 'carts', 'headframe', 'train', 'ranch', 'church', 'graveyard', 'camp',
  'outpost', 'cabins', 'water-tower', 'windmill', 'station', 'fort', 'snowman', 'eagle', 'falls', 'herd',
] as const;
