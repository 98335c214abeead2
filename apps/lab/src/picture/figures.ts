import { PALETTE } from '@sundown/assets/look/palette.ts';
import { GROUND, type Pen, type Placement } from './pen.ts';

const { ink, cream, gold, red, teal, violet, blue, iron, skin, skinTan, white, wood, woodDark, woodPale } = PALETTE;

const OUTFITS = {
  sheriff: { hat: woodPale, band: woodDark, shirt: blue, vest: woodDark, skin, masked: false },
  bandit: { hat: iron, band: teal, shirt: violet, vest: iron, skin: skinTan, masked: true },
  cowgirl: { hat: cream, band: red, shirt: teal, vest: wood, skin, masked: true },
};

type Who = keyof typeof OUTFITS;

interface Pose extends Placement {
  /** The near arm's angle: 0 points ahead, and less is higher. */
  arm?: number;
  /** Where in its walk the figure is, in radians. */
  stride?: number;
  armed?: boolean;
  dazed?: boolean;
}

export function drawShadow(pen: Pen, x: number, radius: number, y = GROUND) {
  pen.oval(x, y, radius, 3, '#59306e4d', 0);
}

function drawHead(pen: Pen, who: Who, dazed = false) {
  const outfit = OUTFITS[who];
  if (who === 'cowgirl') pen.shape('M-9-4q-12 0-13 12q9 1 14-6Z', PALETTE.orange);
  pen.box(-12, -11, 24, 22, outfit.skin, undefined, 9);
  if (dazed) pen.shape('M-4-4l5 5m0-5l-5 5M5-4l5 5m0-5l-5 5', 'none');
  else {
    for (const x of [-1, 7]) {
      pen.oval(x, -1.5, 3.2, 3.5, white, 0.8);
      pen.disc(x + 0.9, -1.2, 1.7, ink, 0);
    }
  }
  if (outfit.masked) pen.shape('M-12 3q12 2 24 0q0 8-9 14q-14-5-15-14Z', red);
  else pen.shape('M3 4q-5-2-9 3q5 3 9-.5q4 3.500 9 .5q-4-5-9-3Z', woodDark, 0.8);
  pen.shape('M-10-11l2-12q4-3 8 0q4-3 8 0l2 12Z', outfit.hat);
  pen.box(-9, -16, 18, 4, outfit.band, 0, 0);
  pen.shape('M-22-16q6 4 22 4t22-4q-2 10-22 10t-22-10Z', outfit.hat);
}

/** A figure about 66 high who faces right, with the feet at the placement. */
export function drawFigure(pen: Pen, who: Who, { arm = 1.25, stride = 0, armed, dazed, ...placement }: Pose) {
  const outfit = OUTFITS[who];
  drawShadow(pen, placement.x ?? 0, 16);
  pen.at({ y: GROUND, ...placement }, () => {
    for (const side of [-1, 1]) {
      pen.at({ x: side * 4.5, y: -16, rotation: side * Math.sin(stride) * 0.6 }, () => {
        pen.box(-3.5, 0, 7, 11, '#3b4a8f');
        pen.shape('M-4 9h8v3q4 1 4 4h-12Z', woodDark);
      });
    }
    pen.box(-10, -33, 20, 19, outfit.shirt, undefined, 5);
    pen.shape('M-10-29l8-3v15h-8ZM10-29l-4-3v15h4Z', outfit.vest, 0.8);
    pen.box(-10, -18, 20, 4, woodDark, 1, 1);
    pen.box(-1, -19, 6, 6, gold, 1, 1);
    pen.at({ y: -42 }, () => drawHead(pen, who, dazed));
    pen.at({ x: 5, y: -27, rotation: arm }, () => {
      pen.line(0, 0, 11, 0, outfit.shirt, 4.5, 1.3);
      if (armed) pen.emblem('revolver', 26, { x: 22, y: -3 });
      pen.disc(14, 0, 3.6, outfit.skin, 1.3);
    });
  });
}

/** Draws a figure at another size, with its feet and its shadow at `x` and `y`. */
export function drawScaled(pen: Pen, x: number, y: number, scale: number, draw: () => void) {
  pen.at({ x, y: y - GROUND * scale, scale }, draw);
}

/** A kart that faces right, with the tip of its nose at the placement's `x`. */
export function drawKart(pen: Pen, who: Who, paint: string, placement: Placement & { x: number }) {
  pen.at({ y: GROUND, ...placement }, () => {
    drawShadow(pen, -26, 28, 0);
    pen.box(-37, -27, 15, 12, OUTFITS[who].shirt, undefined, 4);
    pen.at({ x: -29, y: -33, scale: 0.72 }, () => drawHead(pen, who));
    pen.shape('M-50-8v-17h8l4 6h14l3-3q21 1 21 10v4Z', paint);
    pen.shape('M-14-20l4 1v10h-4Z', gold, 0);
    for (const [x, radius] of [
      [-42, 9],
      [-11, 7],
    ]) {
      pen.at({ x, y: -radius, rotation: placement.x / 14 }, () => {
        pen.disc(0, 0, radius, iron);
        pen.emblem('wheel', radius * 1.4, {});
      });
    }
  });
}

export function drawBurst(pen: Pen, placement: Placement) {
  const spikes = 'M0-20l4 10l10-7l-3 12l11 2l-10 6l7 10l-12-3l-2 12l-6-11l-9 8l1-12l-12-1l10-7l-7-9l12 2Z';
  pen.at(placement, () => {
    pen.shape(spikes, PALETTE.orange);
    pen.at({ scale: 0.6 }, () => pen.shape(spikes, PALETTE.lamp, 0));
  });
}
