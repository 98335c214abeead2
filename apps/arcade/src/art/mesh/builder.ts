import { PALETTE } from '@sundown/assets/look/palette.ts';
import { BufferGeometry, type Material, Matrix4, Mesh, Quaternion, Vector3 } from 'three';
import type { Colour } from './colour.ts';
import type { Halo } from './halos.ts';
import { worldMaterial } from './materials.ts';
import { MeshWriter, type Paint } from './mesh-writer.ts';
import type { Point2 } from './patterns.ts';
import {
  type Orientation,
  ORIGIN,
  type Placement,
  type Point,
  toMatrix,
  toVector,
  type Triple,
} from '../../stage/placement.ts';
import { roundedBox } from './rounded-box.ts';
import * as shapes from './shapes.ts';
import { createSigns, type Sign } from './signs.ts';

export interface PartOptions extends Orientation {
  /** From 0, lit by the scene, to 1, self-lit. */
  glow?: number;
  /** From 0 to 1: how much the part's bottom is tinted violet, which imitates ambient occlusion. */
  shade?: number;
  /** False for a detail inside an actor's silhouette, which needs no outline. */
  inked?: boolean;
}

export interface RoundOptions extends PartOptions {
  sides?: number;
  /** Rock and cactus are faceted; people are smooth. */
  smooth?: boolean;
}

interface BuilderOptions {
  /** The width of the outline, in metres. For actors only: scenery has none. */
  outline?: number;
  /** Halves the sides of everything round and drops chamfers: for what is only seen from afar. */
  coarse?: boolean;
}

const UNIT: Triple = [1, 1, 1];
const UP = new Vector3(0, 1, 0);

/** Many coloured parts in, one mesh and one draw call out. Sizes are metres; a part is centred on its position. */
export class Builder {
  /** The halos added so far, for `createHalos`. */
  readonly halos: Halo[] = [];
  readonly coarse: boolean;
  private readonly outline: number;
  private readonly writer = new MeshWriter();
  private readonly signs: Sign[] = [];
  private matrix = new Matrix4();
  private bone = 0;
  private skinned = false;

  constructor({ outline = 0, coarse = false }: BuilderOptions = {}) {
    this.outline = outline;
    this.coarse = coarse;
  }

  /** Runs `draw` inside a local position, rotation and scale. */
  at(placement: Placement, draw: (builder: this) => unknown): this {
    const parent = this.matrix;
    this.matrix = this.place(placement.position, placement);
    draw(this);
    this.matrix = parent;
    return this;
  }

  /** Runs `draw` four times, a quarter turn apart. */
  onFourSides(draw: () => unknown): this {
    for (let side = 0; side < 4; side++) this.at({ rotation: [0, (side * Math.PI) / 2, 0] }, draw);
    return this;
  }

  /** What `draw` adds is in the space of that bone, and moves with it. */
  onBone(bone: number, draw: (builder: this) => unknown): this {
    const parent = { bone: this.bone, matrix: this.matrix };
    this.bone = bone;
    this.matrix = new Matrix4();
    this.skinned = true;
    draw(this);
    return Object.assign(this, parent);
  }

  /** Any geometry. For one that is used often, pass a `cachedShape`. */
  add(source: shapes.Shape | BufferGeometry, paint: Paint, position?: Point, options: RoundOptions = {}): this {
    const shape = source instanceof BufferGeometry ? shapes.toShape(source, options.smooth) : source;
    return this.addPart(shape, UNIT, paint, position, options);
  }

  /** A plain box of 12 triangles: for thin trim and distant things. */
  plank(paint: Paint, size: Triple, position?: Point, options: PartOptions = {}): this {
    return this.addPart(shapes.unitCube(), size, paint, position, options);
  }

  /** A chamfered box of 44 triangles: the usual solid. */
  box(paint: Paint, size: Triple, position?: Point, options: PartOptions & { bevel?: number } = {}): this {
    if (this.coarse) return this.plank(paint, size, position, options);
    const { bevel = Math.min(...size) * 0.2 } = options;
    return this.add(roundedBox(size, bevel, 1, false), paint, position, options);
  }

  /** A smooth rounded box: for living things. */
  soft(paint: Paint, size: Triple, position?: Point, options: PartOptions & { radius?: number } = {}): this {
    const { radius = Math.min(...size) * 0.36 } = options;
    const steps = radius > 0.24 ? 3 : 2;
    return this.add(roundedBox(size, radius, this.coarse ? 1 : steps, true), paint, position, options);
  }

  ball(paint: Paint, radius: number | Triple, position?: Point, options: RoundOptions = {}): this {
    const shape = shapes.unitSphere(this.sides(options.sides ?? 10), options.smooth ?? true);
    return this.addPart(
      shape,
      typeof radius === 'number' ? [radius, radius, radius] : radius,
      paint,
      position,
      options,
    );
  }

  /** Upright. `size` is the top radius, the bottom radius and the height. */
  cylinder(paint: Paint, size: Triple, position?: Point, options: RoundOptions & { open?: boolean } = {}): this {
    const [top, bottom, height] = size;
    const { sides = 8, smooth = false, open = false } = options;
    const radius = Math.max(top, bottom);
    const shape = shapes.unitCylinder(top / radius, bottom / radius, this.sides(sides), smooth, open);
    return this.addPart(shape, [radius, height, radius], paint, position, options);
  }

  /** A cylinder between two points. `radius` may be one for each end. */
  rod(paint: Paint, from: Point, to: Point, radius: number | Point2, options: RoundOptions & { open?: boolean } = {}) {
    const [start, end] = typeof radius === 'number' ? [radius, radius] : radius;
    const span = toVector(to).sub(toVector(from));
    const middle = toVector(from).addScaledVector(span, 0.5);
    const length = span.length();
    const rotation = new Quaternion().setFromUnitVectors(UP, span.normalize());
    return this.cylinder(paint, [end, start, length], middle, { shade: 0, sides: 5, ...options, rotation });
  }

  /** Faces +z. `size` is the radius of the ring and that of its tube. */
  ring(paint: Paint, size: Point2, position?: Point, options: RoundOptions & { around?: number; arc?: number } = {}) {
    const { around = 5, sides = 14, arc = 2 * Math.PI, smooth = true } = options;
    const shape = shapes.torus(size[0], size[1], this.sides(around), this.sides(sides), arc, smooth);
    return this.add(shape, paint, position, options);
  }

  /** Spins a profile of radii and heights, listed from the foot up, round the y axis. */
  lathe(paint: Paint, profile: readonly Point2[], position?: Point, options: RoundOptions = {}): this {
    const shape = shapes.lathe(profile, this.sides(options.sides ?? 10), options.smooth ?? false);
    return this.add(shape, paint, position, options);
  }

  /** A faceted lathe with one side in each of the `colours`: a barrel's staves, a balloon's gores. */
  staves(colours: readonly Colour[], profile: readonly Point2[], position?: Point, options: PartOptions = {}): this {
    const verticesPerSide = (profile.length - 1) * 6;
    const paint: Paint = (_, index) => colours[Math.floor(index / verticesPerSide)];
    return this.lathe(paint, profile, position, { ...options, sides: colours.length });
  }

  /** Pulls a flat outline from z = 0 to `depth`. */
  extrude(
    paint: Paint,
    outline: readonly Point2[],
    depth: number,
    position?: Point,
    options: PartOptions & { bevel?: number } = {},
  ) {
    return this.add(shapes.extrusion(outline, depth, options.bevel ?? 0), paint, position, options);
  }

  /** A curve through `path`, with radii spread along it: horns, moustaches, cactus arms. */
  tube(
    paint: Paint,
    path: readonly Point[],
    radii: readonly number[],
    options: RoundOptions & { steps?: number } = {},
  ) {
    const { steps = 8, sides = 8, smooth = true } = options;
    return this.add(shapes.tube(path, radii, this.sides(steps), this.sides(sides), smooth), paint, ORIGIN, options);
  }

  /** Every three corners make a face, seen from where they run anticlockwise. */
  triangles(paint: Paint, corners: readonly Point[], options: PartOptions = {}): this {
    return this.add(shapes.looseTriangles(corners), paint, ORIGIN, { shade: 0, ...options });
  }

  /** Triangles that are seen from both sides: flags, leaves and wings. */
  sheet(paint: Paint, corners: readonly Point[], options?: PartOptions): this {
    return this.triangles(paint, [...corners, ...corners.toReversed()], options);
  }

  quad(paint: Paint, [a, b, c, d]: readonly Point[], options?: PartOptions): this {
    return this.triangles(paint, [a, b, c, a, c, d], options);
  }

  /** Lettering that faces +z. All of a builder's signs share one more draw call. */
  sign(text: string, [width, height]: Point2, position?: Point, colour: string = PALETTE.cream): this {
    this.signs.push({ text, width, height, colour, matrix: this.place(position) });
    return this;
  }

  halo(position: Point, size: number, colour?: Colour): this {
    this.halos.push({ position: toVector(position).applyMatrix4(this.matrix), size, colour });
    return this;
  }

  geometry(): BufferGeometry {
    return this.writer.write(this.skinned);
  }

  /** Keep ground and far mesas in a mesh of their own that casts no shadow. */
  build({ material = worldMaterial, castShadow = true }: { material?: Material; castShadow?: boolean } = {}): Mesh {
    const mesh = Object.assign(new Mesh(this.geometry(), material), { castShadow, receiveShadow: true });
    return this.signs.length > 0 ? mesh.add(createSigns(this.signs)) : mesh;
  }

  private sides(wanted: number): number {
    return this.coarse ? Math.max(Math.min(wanted, 4), Math.ceil(wanted / 2)) : wanted;
  }

  private place(position?: Point, orientation?: Orientation): Matrix4 {
    return toMatrix(position, orientation).premultiply(this.matrix);
  }

  private addPart(
    shape: shapes.Shape,
    size: Triple,
    paint: Paint,
    position: Point | undefined,
    options: PartOptions,
  ): this {
    const { glow = 0, shade = 0.45, inked = true } = options;
    const matrix = this.place(position, options);
    this.writer.add({ shape, size, matrix, paint, glow, shade, bone: this.bone }, inked ? this.outline : 0);
    return this;
  }
}
