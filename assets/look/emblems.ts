import { PALETTE } from './palette.ts';

/** An SVG path on a 100-unit square, its fill (or `none`), and the width of its ink outline if not the usual. */
export type EmblemLayer = readonly [path: string, fill: string, outline?: number];

export const EMBLEM_OUTLINE = 4.5;

/** `centres` reads like `'0,0 10,5'`. */
const discs = (centres: string, radius: number) =>
  centres
    .split(' ')
    .map(
      (centre) =>
        `M${centre}m${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`,
    )
    .join('');

const disc = (x: number, y: number, radius: number) => discs(`${x},${y}`, radius);

function star(outer: number, inner: number, centreY: number) {
  const corners = Array.from({ length: 10 }, (_, corner) => {
    const [angle, radius] = [(corner * Math.PI) / 5, corner % 2 ? inner : outer];
    return `${(50 + Math.sin(angle) * radius).toFixed(1)} ${(centreY - Math.cos(angle) * radius).toFixed(1)}`;
  });
  return `M${corners.join('L')}Z`;
}

/** Pictures shared by the cards, the HUD and the lab, back layer first. */
export const EMBLEMS = {
  star: [
    [star(46, 25, 54), PALETTE.gold],
    [discs('50,12 89.9,41 74.7,88 25.3,88 10.1,41', 5.5), PALETTE.gold],
    [disc(50, 54, 11), PALETTE.orange, 3],
  ],
  horseshoe: [
    ['M18 8H40V20C28 36 28 68 50 70C72 68 72 36 60 20V8H82V20H79C100 50 88 93 50 93C12 93 0 50 21 20H18Z', '#5b8be0'],
    [discs('24,36 21,55 30,73 50,82 70,73 79,55 76,36', 3.2), PALETTE.cream, 0],
  ],
  cactus: [
    [
      'M39 90V68C20 68 12 60 12 46V34a8.5 8.5 0 0 1 17 0V44Q29 52 39 52V17a11 11 0 0 1 22 0V42Q71 42 71 34V25a8.5 8.5 0 0 1 17 0V36C88 50 80 58 61 58V90Z',
      '#3faa5c',
    ],
    ['M45 18h4v64h-4Z', '#a5dd7c', 0],
    ['M22 95Q50 76 78 95Z', PALETTE.orange],
  ],
  boot: [
    ['M20 7Q38 18 58 7L55 50Q60 64 80 68Q94 70 94 85H50L40 80V92H20L19 66Q25 50 20 7Z', '#c9622f'],
    ['M20 7Q38 18 58 7L57 22Q38 32 22 22Z', PALETTE.gold],
    ['M39 34l7 11l-7 11l-7-11Z', PALETTE.cream, 0],
    ['M20 80H40V92H20ZM40 80L52 81H94V88H52Z', PALETTE.woodDark],
  ],
  hat: [
    ['M26 58L31 24Q35 12 50 21Q65 12 69 24L74 58Z', '#8a55c4'],
    ['M28 45Q50 53 72 45L75 62H25Z', PALETTE.gold],
    ['M4 46Q14 62 50 62Q86 62 96 46C100 70 76 82 50 82C24 82 0 70 4 46Z', '#8a55c4'],
  ],
  skull: [
    ['M34 42C12 44 2 30 7 9C13 24 22 27 38 27ZM66 42C88 44 98 30 93 9C87 24 78 27 62 27Z', PALETTE.gold],
    ['M32 28Q50 20 68 28L73 52L62 66L59 90Q50 97 41 90L38 66L27 52Z', '#ffffff'],
    [discs('39,49 61,49', 6.5) + discs('46,82 54,82', 2.5), PALETTE.ink, 0],
  ],
  dynamite: [
    ['M50 32Q48 14 68 17', 'none'],
    ['M20 36h20v56H20ZM60 36h20v56H60Z', '#c22f35'],
    ['M39 31h22v64H39Z', '#f0503f'],
    ['M18 56h64v14H18Z', PALETTE.cream],
    ['M74 2l4 9l10-2l-6 8l7 8l-10-1l-4 9l-3-10l-10-2l9-5Z', PALETTE.gold, 3],
  ],
  wheel: [
    [disc(50, 50, 44), PALETTE.teal],
    [disc(50, 50, 32), PALETTE.cream],
    ['M50 18V82M18 50H82M27 27L73 73M73 27L27 73', 'none', 6],
    [disc(50, 50, 11), PALETTE.gold],
  ],
  revolver: [
    ['M36 52Q38 70 52 66Q60 63 58 50', 'none', 4.5],
    ['M24 30L13 20L21 14L33 27Z', PALETTE.iron],
    ['M85 26V18H91L94 26Z', PALETTE.gold, 3.5],
    ['M58 38H84V45H58Z', PALETTE.iron, 4],
    ['M58 25H96V38H58Z', PALETTE.steel],
    ['M21 44H40Q34 60 37 82Q22 92 6 83Q8 58 21 44Z', '#c9622f'],
    ['M20 46Q22 26 36 23H62V52H37Z', PALETTE.steel],
    ['M40 23H57Q64 23 64 30V42Q64 49 57 49H40Q36 36 40 23Z', PALETTE.gold],
    ['M47 32H62M47 40H62', 'none', 3],
    [disc(22, 69, 4), PALETTE.cream, 0],
  ],
  lantern: [
    ['M38 17C32 -1 68 -1 62 17', 'none', 4.5],
    ['M38 25C14 26 16 50 24 80M62 25C86 26 84 50 76 80', 'none', 6],
    ['M39 32C22 48 28 66 38 76H62C72 66 78 48 61 32Z', '#fff0b8'],
    ['M50 41Q62 56 58 66Q50 74 42 66Q38 56 50 41Z', PALETTE.orange, 0],
    ['M41 15H59L61 23L68 33H32L39 23Z', PALETTE.red],
    ['M30 75H70Q80 80 80 94H20Q20 80 30 75Z', PALETTE.red],
    ['M30 83H52V87H28Z', '#ff9d80', 0],
  ],
  guitar: [
    ['M46 46L75 16L84 25L54 54Z', PALETTE.woodDark],
    ['M72 14L84 3L97 16L86 28Z', PALETTE.woodPale],
    [
      'M35 35C44 26 56 30 63 37C70 44 74 56 65 65C60 69 56 69 55 76C53 96 28 102 13 87C-2 72 4 47 24 45C31 44 31 40 35 35Z',
      PALETTE.orange,
    ],
    ['M50 45L72 22L78 28L55 50Z', PALETTE.woodDark, 3],
    [disc(45, 55, 9), PALETTE.ink, 0],
    ['M21 66L34 79', 'none', 6],
  ],
  locomotive: [
    ['M62 38L55 18L60 11H78L83 18L76 38Z', PALETTE.iron],
    ['M41 38V32a7 7 0 0 1 14 0V38Z', PALETTE.gold],
    ['M32 38H80Q93 53 80 68H32Z', PALETTE.teal],
    ['M61 38H69V68H61Z', PALETTE.gold, 3],
    ['M8 26H35V68H8Z', PALETTE.red],
    ['M3 19H39V27H3Z', PALETTE.iron],
    ['M15 35H28V48H15Z', PALETTE.lamp, 3],
    ['M76 68H84L97 88H76Z', PALETTE.red],
    [disc(24, 74, 16) + discs('52,81 70,81', 9), PALETTE.gold],
    [disc(24, 74, 5) + discs('52,81 70,81', 3), PALETTE.ink, 0],
  ],
  rattlesnake: [
    ['M76 27H88L95 21M88 27L95 33', 'none', 3.5],
    ['M22 84C6 80 6 64 9 54H19C18 62 20 68 28 70Z', '#9cc24a'],
    ['M14 30Q22 38 19 42Q24 48 20 55H8Q4 48 9 42Q6 38 14 30Z', PALETTE.orange, 4],
    ['M30 75H80a10 10 0 0 1 0 20H30a10 10 0 0 1 0-20Z', '#9cc24a'],
    ['M38 58H72a9 9 0 0 1 0 18H38a9 9 0 0 1 0-18Z', '#9cc24a'],
    ['M52 62C52 50 32 46 32 26C32 8 52 3 64 10Q80 17 79 27Q74 37 58 34Q49 30 49 32C52 42 70 44 70 62', '#9cc24a'],
    [
      'M34 85l6-6l6 6l-6 6ZM50 85l6-6l6 6l-6 6ZM66 85l6-6l6 6l-6 6ZM38 67l5-5l5 5l-5 5ZM55 64l6-6l6 6l-6 6ZM46 47l5-5l5 5l-5 5Z',
      PALETTE.woodDark,
      0,
    ],
    [disc(59, 19, 3.8), PALETTE.ink, 0],
  ],
  stallion: [
    ['M52 12C34 8 24 16 14 24L23 28Q10 36 6 50L15 48Q5 62 5 78L13 72L12 90L40 80Z', PALETTE.woodDark],
    [
      'M20 94C20 60 26 30 48 19L53 3L64 18Q74 24 78 36L94 58Q98 70 86 75Q77 77 72 68Q60 66 55 57Q56 76 72 94Z',
      '#d98a48',
    ],
    ['M83 46L92 59Q95 69 86 72Q78 74 73 65Z', PALETTE.cream, 0],
    ['M84 45L70 66M76 56L47 34', 'none', 4],
    [disc(66, 35, 3.8) + disc(86, 62, 2.5), PALETTE.ink, 0],
  ],
  moneybag: [
    ['M40 30L28 9Q36 4 43 11Q50 2 57 11Q64 4 72 9L60 30Z', PALETTE.straw],
    ['M39 30C20 42 8 62 12 80Q16 95 50 95Q84 95 88 80C92 62 80 42 61 30Z', PALETTE.straw],
    ['M37 25H63a5 5 0 0 1 0 10H37a5 5 0 0 1 0-10Z', PALETTE.red, 4],
    ['M61 55C55 47 38 49 39 58C40 67 61 62 61 72C61 81 44 82 38 74M50 44V86', 'none', 5.5],
  ],
  pickaxe: [
    ['M68 22L78 32L17 94Q7 95 6 84Z', PALETTE.wood],
    ['M20 9C42 2 62 8 77 23C92 38 98 58 91 80C86 60 78 46 66 34C54 22 40 14 20 9Z', PALETTE.steel],
    ['M73 14L86 27L71 42L58 29Z', PALETTE.iron],
    ['M22 69L32 79M16 75L26 85', 'none', 3.5],
  ],
  campfire: [
    ['M10 76L14 65L90 84L86 95Z', PALETTE.woodDark],
    ['M90 76L86 65L10 84L14 95Z', PALETTE.wood],
    [
      'M48 3C66 14 68 26 66 36Q74 32 76 23C92 46 80 74 50 74C20 74 12 48 26 28Q28 38 34 40C32 24 48 20 48 3Z',
      '#f0503f',
    ],
    ['M52 30C54 44 68 48 66 59Q62 71 50 71Q36 71 34 60Q34 54 38 50L43 54Q42 40 52 30Z', PALETTE.gold, 0],
    ['M50 53Q60 64 55 70H45Q41 64 50 53Z', PALETTE.cream, 0],
  ],
  key: [
    ['M40 49L49 40L95 86L86 95L80 89L71 97L63 89L68 84L64 80L58 85L50 77L59 68Z', PALETTE.gold],
    ['M37 56L56 37L62 43L43 62Z', PALETTE.orange, 4],
    ['M15 15C20 0 42 0 44 16C60 22 56 44 44 44C44 56 22 60 16 44C0 42 0 20 15 15Z', PALETTE.gold],
    [disc(30, 30, 9), PALETTE.cream, 4],
  ],
  lasso: [
    ['M40 56L47 58Q43 72 58 76Q82 80 76 97L68 95Q71 86 55 84Q34 78 40 56Z', PALETTE.straw],
    ['M6 32a44 27 0 1 0 88 0a44 27 0 1 0-88 0ZM18 32a32 16 0 1 1 64 0a32 16 0 1 1-64 0Z', PALETTE.straw],
    ['M20 12l7 9M42 6l3 10M66 7l-2 10M86 17l-8 7M84 48l-7-7M66 56l-3-9M18 50l7-8', 'none', 3],
    ['M34 46h20v18H34Z', PALETTE.wood],
  ],
  chili: [
    ['M66 24Q68 10 82 6', 'none', 7],
    ['M50 28Q70 16 84 36C84 72 44 100 6 88C36 78 46 56 50 28Z', '#f0402f'],
    ['M72 44Q68 62 52 73Q62 58 65 43Z', PALETTE.cream, 0],
    ['M46 30Q66 10 88 36L76 34L68 41L60 32Z', PALETTE.cactus],
  ],
  bell: [
    [disc(50, 86, 10), '#e88f1e'],
    [disc(50, 11, 8), '#e88f1e'],
    ['M50 12Q78 12 79 46Q80 66 93 76Q95 84 86 84H14Q5 84 7 76Q20 66 21 46Q22 12 50 12Z', PALETTE.gold],
    ['M29 44Q30 25 42 21Q35 31 34 45Z', '#fff1b8', 0],
  ],
  life: [
    [star(52, 27, 55), PALETTE.gold],
    [star(24, 12, 55), '#fff1b8', 0],
  ],
  coin: [
    [disc(50, 50, 44), PALETTE.gold],
    [disc(50, 50, 32), '#e88f1e', 0],
    [star(26, 12, 52), '#fff1b8', 0],
  ],
  flag: [
    ['M22 14Q40 4 56 14T92 14V62Q72 72 56 62T22 62Z', PALETTE.white],
    [
      'M22 14Q31 9 40 9V25Q31 25 22 30ZM40 25Q49 26 57 31V47Q49 42 40 41ZM22 46Q31 41 40 41V57Q31 57 22 62ZM57 15Q66 20 75 19V35Q66 36 57 31ZM75 35Q84 34 92 30V46Q84 50 75 51ZM57 47Q66 52 75 51V67Q66 68 57 63Z',
      PALETTE.ink,
      0,
    ],
    ['M13 10h9v85h-9Z', PALETTE.woodPale],
    [disc(17.5, 9, 7), PALETTE.gold],
  ],
  trophy: [
    ['M26 16H6Q4 50 36 54V45Q16 42 16 25H26ZM74 16H94Q96 50 64 54V45Q84 42 84 25H74Z', PALETTE.straw],
    ['M24 7H76Q78 54 56 62V72L68 80H32L44 72V62Q22 54 24 7Z', PALETTE.gold],
    [star(16, 8, 32), PALETTE.flash, 0],
    ['M26 80H74V95H26Z', PALETTE.woodDark],
  ],
  stopwatch: [
    ['M39 3H61V13H55V22H45V13H39ZM76 18l10 10l-8 8l-10-10Z', PALETTE.steel],
    [disc(50, 58, 38), PALETTE.gold],
    [disc(50, 58, 28), PALETTE.white, 3],
    ['M50 58V32A26 26 0 0 1 73 45Z', PALETTE.red, 0],
    ['M50 38V58L67 48', 'none'],
  ],
} satisfies Record<string, readonly EmblemLayer[]>;

export type EmblemName = keyof typeof EMBLEMS;
