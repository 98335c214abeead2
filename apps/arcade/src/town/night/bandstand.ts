import { PALETTE } from '@sundown/assets/look/palette.ts';
import { clamp, lerp } from '@sundown/core';
import { Group } from 'three';
import { Builder } from '../../art/mesh/builder.ts';
import { vary } from '../../art/mesh/colour.ts';
import { createHalos } from '../../art/mesh/halos.ts';
import { worldMaterial } from '../../art/mesh/materials.ts';
import { arch, mirror, type Point2, times } from '../../art/mesh/patterns.ts';
import { Rig } from '../../art/mesh/rig.ts';
import { lantern } from '../../art/scenery/props.ts';
import { goldStar } from '../../art/scenery/star-trophy.ts';
import { ORIGIN, toVector, type Triple } from '../../stage/placement.ts';

/** The stage's floor. `front` is the z of its edge, from which the steps come down. */
export const DECK = { width: 10.4, depth: 4.4, height: 1.4, front: -4 };
const STEPS = { count: 4, run: 1.8 };
/** Metres from the ground to the top of the opening. */
const OPENING = 7.1;
const VELVET = ['#b02a44', '#8e2044'];
const RAYS = ['#33246e', '#4b3694'];
const BULBS = [PALETTE.lamp, PALETTE.blossom, PALETTE.lamp, '#7df0c0'];
/** From the stage's corner to a pole, and then to the roofs. They are mirrored. */
const STRINGS: [Triple, Triple][] = [
  [
    [5.2, 7.4, -4.2],
    [13, 7.6, 3],
  ],
  [
    [5.2, 6.4, -4.2],
    [12.6, 5.2, -3],
  ],
  [
    [5.2, 7.4, -8],
    [11, 6.6, -13],
  ],
];

/** How high the ground is for whoever walks up the steps. */
export const floorAt = (z: number) => DECK.height * clamp((DECK.front + STEPS.run - z) / STEPS.run, 0, 1);

function bulb(builder: Builder, position: Triple, colour: string, size = 1) {
  builder.ball(colour, 0.1 * size, position, { glow: 1, sides: 4, shade: 0 }).halo(position, 1.1 * size, colour);
}

function stringOfLights(builder: Builder, from: Triple, to: Triple) {
  const knots = times(12, (_, along) => {
    const knot = toVector(from).lerp(toVector(to), along);
    return knot.setY(knot.y - 0.9 * arch(along));
  });
  knots.slice(1).forEach((knot, index) => {
    builder.rod(PALETTE.ink, knots[index], knot, 0.02, { sides: 3, open: true });
    bulb(builder, [knot.x, knot.y - 0.13, knot.z], BULBS[index % BULBS.length], 1.2);
  });
}

function deck(builder: Builder) {
  const { width, depth, height } = DECK;
  builder.plank(PALETTE.woodDark, [width, height - 0.1, depth], [0, height / 2 - 0.05, -depth / 2]);
  times(13, (_, along) =>
    builder.plank(
      vary('#a85a3c', 0.2),
      [0.8, 0.14, depth + 0.3],
      [(along - 0.5) * (width - 0.5), height - 0.07, -depth / 2],
      { glow: 0.3 },
    ),
  );
  times(STEPS.count, (step) => {
    const [rise, run] = [(height * (step + 1)) / STEPS.count, STEPS.run * (1 - step / STEPS.count)];
    builder.plank(PALETTE.wood, [5.8, rise - 0.02, run], [0, rise / 2, run / 2], { glow: 0.2 });
    builder.plank(PALETTE.red, [4.4, rise + 0.02, run + 0.04], [0, rise / 2, run / 2], { glow: 0.35, shade: 0.9 }); // carpet
  });
  // Rosettes: half discs of three colours.
  for (const x of [-4.5, -3.45, 3.45, 4.5]) {
    [PALETTE.red, PALETTE.cream, PALETTE.teal].forEach((colour, ring) => {
      const radius = 0.53 - ring * 0.16;
      const fan = times(6, (_, along): Point2 => [
        Math.cos(along * Math.PI) * radius,
        -Math.sin(along * Math.PI) * radius * 1.25,
      ]);
      builder.extrude(colour, fan, 0.04, [x, height - 0.14, 0.12 + ring * 0.03], { glow: 0.45 });
    });
  }
}

/** Rays that spread from behind the champion's feet. */
function backcloth(builder: Builder) {
  const [half, top] = [DECK.width / 2, OPENING - DECK.height + 0.3];
  const edge = times(18, (_, along): Triple => {
    const [x, y] = [Math.cos(along * Math.PI), Math.sin(along * Math.PI)];
    const reach = Math.min(half / Math.abs(x), top / y);
    return [x * reach, y * reach, 0];
  });
  builder.at({ position: [0, DECK.height, 0.2 - DECK.depth] }, () => {
    builder.plank(RAYS[0], [DECK.width, top, 0.1], [0, top / 2, -0.06], { glow: 0.8, shade: 0 });
    edge.slice(1).forEach((corner, ray) => {
      if (ray % 2 === 0) builder.triangles(RAYS[1], [ORIGIN, edge[ray], corner], { glow: 0.8 });
    });
  });
}

function frame(builder: Builder) {
  const half = DECK.width / 2;
  mirror((side) => {
    for (const z of [-0.2, -4])
      builder.box(PALETTE.cream, [0.42, OPENING + 0.5, 0.42], [side * half, OPENING / 2 + 0.25, z], { glow: 0.2 });
    lantern(builder, [side * half, 4.6, 0.25], 1.5);
  });
  builder.box(PALETTE.cream, [DECK.width + 0.9, 0.3, 0.5], [0, OPENING + 0.2, -0.2], { glow: 0.25 });
  times(10, (scallop, along) =>
    builder.ball(
      scallop % 2 ? PALETTE.gold : PALETTE.red,
      [0.54, 0.5, 0.12],
      [(along - 0.5) * (DECK.width - 1.3), OPENING + 0.05, -0.2],
      { sides: 8, glow: 0.45 },
    ),
  );
  builder.at({ position: [0, OPENING + 1, 0] }, () => {
    builder.box(PALETTE.gold, [7.9, 1.6, 0.2], ORIGIN, { glow: 0.5 });
    builder.plank('#43204e', [7.5, 1.2, 0.24], ORIGIN, { glow: 0.6 });
    builder.sign('GAMES NIGHT', [7.1, 1.1], [0, 0, 0.14]);
    times(13, (_, along) =>
      mirror((edge) => bulb(builder, [(along - 0.5) * 7.7, edge * 0.7, 0.16], PALETTE.lamp, 0.8)),
    );
    mirror((side) => builder.at({ position: [side * 4.75, -0.1, 0], rotation: [0, 0, -side * 0.2] }, goldStar));
  });
}

/** The stage in the middle of Main Street, and the lights that are strung from it. */
export function createBandstand() {
  const builder = new Builder();
  builder.at({ position: [0, 0, DECK.front] }, () => {
    deck(builder);
    backcloth(builder);
    frame(builder);
  });
  for (const [from, to] of STRINGS)
    mirror((side) => stringOfLights(builder, [side * from[0], from[1], from[2]], [side * to[0], to[1], to[2]]));

  const [x, top, z] = STRINGS[0][1];
  mirror((side) => builder.rod(PALETTE.woodDark, [side * x, 0, z], [side * x, top + 0.3, z], 0.11));

  const cloth = new Builder();
  const rig = new Rig(cloth);
  const drop = OPENING - DECK.height;
  const curtains = mirror((side) =>
    rig.bone(rig.object, [(side * DECK.width) / 2, DECK.height + drop / 2, DECK.front - 0.55], () =>
      times(9, (fold) => {
        const x = (-side * (fold + 0.5) * DECK.width) / 18;
        const round = { sides: 6, open: true, smooth: true, glow: 0.3, scale: [1, 1, 0.6] } as const;
        cloth.cylinder(VELVET[fold % 2], [0.36, 0.36, drop], [x, 0, 0], round);
        cloth.cylinder(PALETTE.gold, [0.38, 0.38, 0.2], [x, 0.3 - drop / 2, 0], round); // hem
      }),
    ),
  );
  rig.mesh(cloth, 20, worldMaterial).castShadow = false;

  return {
    object: new Group().add(builder.build(), createHalos(builder.halos).mesh, rig.object),
    /** From 0, shut, to 1. */
    openCurtains: (share: number) => curtains.forEach(({ scale }) => scale.setX(lerp(1, 0.17, share))),
  };
}
