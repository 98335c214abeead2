import { PALETTE } from '@sundown/assets/look/palette.ts';
import { clamp } from '@sundown/core';
import { Color, Group, MathUtils, type PerspectiveCamera, SkinnedMesh, Vector3 } from 'three';
import { createActor } from '../art/cast/actor.ts';
import { type Pose, POSES } from '../art/cast/poses.ts';
import { Builder } from '../art/mesh/builder.ts';
import { mix } from '../art/mesh/colour.ts';
import { actorMaterial, INK_GLOW } from '../art/mesh/materials.ts';
import { barrel, crate } from '../art/scenery/props.ts';
import { starTrophy } from '../art/scenery/star-trophy.ts';
import { trophy } from '../art/scenery/trophy.ts';
import { type Character, CHARACTERS, type Level } from '../games/contract.ts';
import { projectToPage } from '../stage/lens.ts';
import { ORIGIN } from '../stage/placement.ts';
import type { Rect } from '../stage/viewport.ts';
import { blendFor, type ScreenShape, shapeOf } from './screen-shape.ts';

/** What the town remembers. */
export interface Keepsakes {
  /** The characters of the last games night's champions. */
  champions: readonly string[];
  /** The levels at which a cup has been won, easiest first. */
  cups: readonly Level[];
}

/** What the lobby leaves free between its logo and the champion's plate, in pixels from the top of the page. */
export type Gap = Record<'top' | 'bottom', number>;

const PLINTH = 1.9;
/** Metres, but for `mostShift`, which is a share of the screen's height. */
const MONUMENT = { z: -2.4, height: 6.1, mostShift: 0.1 };
/** How far up the plinth the plate reaches. */
const PLATE = { wide: 1.55, low: 1.3, upright: 0.8 };
const STONE = '#ffd9b0';
const STATUE_POSE: Pose = { mood: 'happy', arms: [POSES.wave.arms[0], POSES.cheer.sway.arms[1]], look: [0, 0.1, 0.05] };
const CUPS = {
  x: { wide: -7.9, low: -8.2, upright: -4 },
  z: { wide: 2.2, low: -1.5, upright: 3 },
  size: { wide: 0.88, low: 1.2, upright: 0.72 },
};
/** The best cup stands on the barrel, and the others on crates before it. */
const STANDS = [
  [0, 1.32, -0.4],
  [-1.15, 0.62, 0.5],
  [1.15, 0.62, 0.5],
] as const;

/** Turns every colour to a gold that is as light, so that the face can still be read. */
function gild({ geometry }: SkinnedMesh) {
  const { color, glow } = geometry.attributes;
  const colour = new Color();
  for (let vertex = 0; vertex < color.count; vertex++) {
    if (glow.getX(vertex) === INK_GLOW) continue;
    const { r, g, b } = colour.fromBufferAttribute(color, vertex);
    const lightness = Math.sqrt(0.3 * r + 0.6 * g + 0.1 * b);
    const gold =
      lightness < 0.45
        ? mix('#7a380e', '#d9820f', MathUtils.smoothstep(lightness, 0.15, 0.5))
        : mix('#d9820f', '#ffd84a', (lightness - 0.45) / 0.55);
    color.setXYZ(vertex, gold.r, gold.g, gold.b);
    glow.setX(vertex, 0.5);
  }
}

function createStatue(character: Character) {
  const { object, body } = createActor(character, STATUE_POSE, { keepsOutline: false });
  for (const part of object.children) if (part instanceof SkinnedMesh) gild(part);
  object.position.y = PLINTH;
  return { object, hand: body.arms[1].end.getWorldPosition(new Vector3()) };
}

/** A champion in gold, holding the star. For a shared win, or a character that this release lacks, the star alone. */
function createMonument(champions: Keepsakes['champions']): Group {
  const builder = new Builder();
  builder.box(STONE, [3.3, 0.35, 2.6], [0, 0.17, 0], { glow: 0.45 });
  builder.box(STONE, [2.5, PLINTH - 0.2, 1.8], [0, PLINTH / 2, 0], { bevel: 0.1, glow: 0.45 });
  builder.box(PALETTE.gold, [2.65, 0.12, 1.95], [0, PLINTH - 0.3, 0], { glow: 0.5 });
  builder.box(STONE, [2.9, 0.24, 2.2], [0, PLINTH - 0.12, 0], { glow: 0.65 });
  const character = CHARACTERS.find((known) => champions.length === 1 && champions[0] === known);
  const statue = character && createStatue(character);
  builder.at(
    statue
      ? { position: statue.hand, rotation: [0, 0, -0.5], scale: 1 }
      : { position: [0, PLINTH + 0.8, 0], scale: 2.1 },
    starTrophy,
  );
  const monument = new Group().add(builder.build(), ...(statue ? [statue.object] : []));
  return monument.translateZ(MONUMENT.z);
}

function createCups(cups: Keepsakes['cups']) {
  const [stands, metal] = [new Builder(), new Builder({ outline: 0.04, coarse: true })];
  cups.toReversed().forEach((level, rank) => {
    const [x, y, z] = STANDS[rank];
    if (rank === 0) barrel(stands, [x, 0, z], y / 1.1);
    else stands.at({ position: [x, 0, z], scale: [1, y, 1] }, () => crate(stands, ORIGIN));
    metal.at({ position: [x, y, z], scale: 0.72 }, () => trophy(metal, { metal: 'gold', level }));
  });
  return stands.build().add(metal.build({ material: actorMaterial }));
}

/** The champion's monument in the middle of the street, and the cups before the saloon. */
export function createKeepsakes({ champions, cups }: Keepsakes) {
  const monument = champions.length > 0 ? createMonument(champions) : undefined;
  const display = cups.length > 0 ? createCups(cups) : undefined;
  const object = Object.assign(new Group(), { name: 'keepsakes' });
  for (const part of [monument, display]) if (part) object.add(part);
  return {
    object,
    arrange(shape: ScreenShape) {
      display?.position.set(blendFor(shape, CUPS.x), 0, blendFor(shape, CUPS.z));
      display?.scale.setScalar(blendFor(shape, CUPS.size));
    },
    /** Sizes the monument to `gap`, and gives the pixels by which the picture must drop to put its plinth behind the plate. */
    fitMonument(camera: PerspectiveCamera, area: Rect, gap: Gap): number {
      if (!monument) return 0;
      const [ground, metreUp] = [0, 1].map((y) => projectToPage(camera, area, [0, y, MONUMENT.z]).y);
      const pixels = ground - metreUp;
      const plate = blendFor(shapeOf(area), PLATE);
      const size = clamp((gap.bottom - gap.top) / ((MONUMENT.height - plate) * pixels), 0.6, 1.1);
      monument.scale.setScalar(size);
      const reach = MONUMENT.mostShift * area.height;
      return clamp(gap.bottom - (ground - plate * size * pixels), -reach, reach);
    },
  };
}
