import { EMBLEM_OUTLINE, type EmblemName, EMBLEMS } from '@sundown/assets/look/emblems.ts';
import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Texture } from 'three';
import type { CardBack } from './card-backs.ts';
import { canvasTexture } from '../mesh/canvas-texture.ts';
import { mirror, type Point2, starPoints, times } from '../mesh/patterns.ts';

export interface CardFace {
  emblem: EmblemName;
  /** The rosette behind it. */
  backdrop: string;
}

/** Pixels for each card. */
const CELL = { width: 336, height: 384 };
const GILT = '#c98f56';

type Pen = CanvasRenderingContext2D;

/** The back is in cell 0, at the bottom left, and the faces follow row by row. */
export function createCardAtlas(
  faces: readonly CardFace[],
  back: CardBack,
): { map: Texture; columns: number; rows: number } {
  const columns = Math.ceil(Math.sqrt(faces.length + 1));
  const rows = Math.ceil((faces.length + 1) / columns);
  const map = canvasTexture(CELL.width * columns, CELL.height * rows, (pen) => {
    pen.fillStyle = PALETTE.cream;
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.lineJoin = pen.lineCap = 'round';
    times(faces.length + 1, (cell) => {
      const [column, row] = [cell % columns, Math.floor(cell / columns)];
      pen.setTransform(1, 0, 0, 1, (column + 0.5) * CELL.width, (rows - row - 0.5) * CELL.height);
      if (cell === 0) drawBack(pen, back);
      else drawFace(pen, faces[cell - 1]);
    });
  });
  return { map, columns, rows };
}

function border(inset: number, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(
    inset - CELL.width / 2,
    inset - CELL.height / 2,
    CELL.width - inset * 2,
    CELL.height - inset * 2,
    radius,
  );
  return path;
}

function polygon(corners: readonly Point2[], x = 0, y = 0): Path2D {
  return new Path2D(`M${corners.map(([right, up]) => `${x + right} ${y - up}`).join('L')}Z`);
}

function fill(pen: Pen, colour: string, path: Path2D) {
  pen.fillStyle = colour;
  pen.fill(path);
}

function stroke(pen: Pen, colour: string, width: number, path: Path2D) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(path);
}

const SCROLL =
  'M138 104C104 100 98 132 116 132q10 0 6-10M82 162C78 128 108 122 108 140M0 146C20 118 56 124 52 142q-4 10-14 2';
const SETTING_SUN = 'M-36 12a36 36 0 0 1 72 0ZM-56 18h112v7h-112ZM-40 32h80v7h-80ZM-22 46h44v7h-44Z';

function drawBack(pen: Pen, { ground, pattern, medallion, emblem }: CardBack) {
  fill(pen, ground, border(14, 26));
  pen.save();
  pen.clip(border(14, 26));
  times(11, (column) =>
    times(13, (row) => fill(pen, pattern, polygon(starPoints(2, 17, 13), (column - 5) * 32, (row - 6) * 36))),
  );
  pen.restore();
  stroke(pen, PALETTE.gold, 5, border(30, 14));
  mirror((across) =>
    mirror((down) => {
      pen.save();
      pen.scale(across, down);
      stroke(pen, PALETTE.gold, 5, new Path2D(SCROLL));
      fill(pen, PALETTE.gold, polygon(starPoints(4, 13, 5), 122, 147));
      pen.restore();
    }),
  );
  fill(pen, PALETTE.gold, polygon(starPoints(16, 104, 84)));
  fill(pen, medallion, new Path2D('M-76 0a76 76 0 1 0 152 0a76 76 0 1 0-152 0Z'));
  if (emblem) return drawEmblem(pen, emblem, 1.15);
  times(7, (_, along) => {
    const angle = 0.22 + along * (Math.PI - 0.44);
    const at = (turn: number, radius: number): Point2 => [
      Math.cos(angle + turn) * radius,
      Math.sin(angle + turn) * radius,
    ];
    fill(pen, PALETTE.orange, polygon([at(-0.14, 42), at(0, 69), at(0.14, 42)], 0, 12));
  });
  fill(pen, PALETTE.gold, new Path2D(SETTING_SUN));
}

function drawFace(pen: Pen, { emblem, backdrop }: CardFace) {
  stroke(pen, GILT, 4, border(20, 22));
  fill(pen, backdrop, polygon(starPoints(20, 138, 124)));
  mirror((across) => mirror((down) => fill(pen, GILT, polygon(starPoints(4, 15, 6), across * 122, down * 146))));
  drawEmblem(pen, emblem, 2.36);
}

function drawEmblem(pen: Pen, emblem: EmblemName, scale: number) {
  pen.scale(scale, scale);
  pen.translate(-50, -50);
  for (const [path, colour, outline = EMBLEM_OUTLINE] of EMBLEMS[emblem]) {
    if (colour !== 'none') fill(pen, colour, new Path2D(path));
    if (outline) stroke(pen, PALETTE.ink, outline, new Path2D(path));
  }
}
