import { EMBLEM_OUTLINE, EMBLEMS, type EmblemName } from '@sundown/assets/look/emblems.ts';
import { PALETTE } from '@sundown/assets/look/palette.ts';

/** Every picture is this many units wide, whatever its size on the screen. A lane's is this high. */
export const WIDTH = 400;
export const HEIGHT = 104;
/** Where feet stand. */
export const GROUND = 90;

/** For words that say how something went. */
export const VERDICT_COLOURS = { good: '#7df0c0', bad: '#ff9d8a' };
const OUTLINE = 1.6;

export interface Placement {
  x?: number;
  y?: number;
  scale?: number;
  /** Clockwise, in radians. */
  rotation?: number;
  mirrored?: boolean;
  opacity?: number;
}

type Fill = string | CanvasGradient;

interface Lettering {
  size?: number;
  colour?: string;
  align?: CanvasTextAlign;
  outlined?: boolean;
}

const paths = new Map<string, Path2D>();

function pathOf(data: string) {
  if (!paths.has(data)) paths.set(data, new Path2D(data));
  return paths.get(data)!;
}

/** Draws flat shapes with the arcade's ink outline. */
export class Pen {
  readonly height: number;
  private readonly context: CanvasRenderingContext2D;

  constructor(canvas: HTMLCanvasElement) {
    this.context = canvas.getContext('2d')!;
    const scale = canvas.width / WIDTH;
    this.height = canvas.height / scale;
    this.context.setTransform(scale, 0, 0, scale, 0, 0);
    this.context.lineJoin = this.context.lineCap = 'round';
  }

  at({ x = 0, y = 0, scale = 1, rotation = 0, mirrored = false, opacity = 1 }: Placement, draw: () => void) {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.scale(mirrored ? -scale : scale, scale);
    context.rotate(rotation);
    context.globalAlpha *= Math.max(opacity, 0);
    draw();
    context.restore();
  }

  /** Fills SVG path data, which is parsed once and kept: place a moving shape with `at`. */
  shape(data: string, fill: Fill, outline = OUTLINE) {
    this.paint(pathOf(data), fill, outline);
  }

  oval(x: number, y: number, radiusX: number, radiusY: number, fill: Fill, outline = OUTLINE) {
    const path = new Path2D();
    path.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
    this.paint(path, fill, outline);
  }

  disc(x: number, y: number, radius: number, fill: Fill, outline = OUTLINE) {
    this.oval(x, y, radius, radius, fill, outline);
  }

  box(x: number, y: number, width: number, height: number, fill: Fill, outline = OUTLINE, radius = 2) {
    const path = new Path2D();
    path.roundRect(x, y, width, height, radius);
    this.paint(path, fill, outline);
  }

  polygon(points: readonly (readonly [number, number])[], fill: Fill) {
    const path = new Path2D();
    for (const [x, y] of points) path.lineTo(x, y);
    this.paint(path, fill, 0);
  }

  line(fromX: number, fromY: number, toX: number, toY: number, colour: string, width: number, outline = OUTLINE) {
    const path = new Path2D();
    path.moveTo(fromX, fromY);
    path.lineTo(toX, toY);
    if (outline > 0) this.stroke(path, PALETTE.ink, width + 2 * outline);
    this.stroke(path, colour, width);
  }

  /** A gauge that fills clockwise from the top. */
  ring(x: number, y: number, radius: number, fill: number, colour: string) {
    const arc = (share: number) => {
      const path = new Path2D();
      path.arc(x, y, radius, -Math.PI / 2, (share - 0.25) * 2 * Math.PI);
      return path;
    };
    this.stroke(arc(1), PALETTE.ink, 8);
    if (fill > 0) this.stroke(arc(fill), colour, 4.5);
  }

  text(words: string, x: number, y: number, lettering: Lettering = {}) {
    const { size = 15, colour = PALETTE.cream, align = 'center', outlined = true } = lettering;
    const { context } = this;
    context.font = `800 ${size}px "Barlow Condensed", sans-serif`;
    context.textAlign = align;
    context.strokeStyle = PALETTE.ink;
    context.lineWidth = size / 4;
    if (outlined) context.strokeText(words, x, y);
    context.fillStyle = colour;
    context.fillText(words, x, y);
  }

  /** One of the arcade's emblems, `size` across and centred on the placement. */
  emblem(name: EmblemName, size: number, placement: Placement) {
    this.at({ ...placement, scale: size / 100 }, () => {
      this.context.translate(-50, -50);
      for (const [data, fill, outline = EMBLEM_OUTLINE] of EMBLEMS[name]) this.shape(data, fill, outline);
    });
  }

  /** A fill that runs down through `colours`. */
  gradient(top: number, bottom: number, colours: readonly string[]) {
    const gradient = this.context.createLinearGradient(0, top, 0, bottom);
    colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
    return gradient;
  }

  private paint(path: Path2D, fill: Fill, outline: number) {
    this.context.fillStyle = fill;
    if (fill !== 'none') this.context.fill(path);
    if (outline > 0) this.stroke(path, PALETTE.ink, outline);
  }

  private stroke(path: Path2D, colour: string, width: number) {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke(path);
  }
}
