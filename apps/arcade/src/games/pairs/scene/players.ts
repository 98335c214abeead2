import { PALETTE } from '@sundown/assets/look/palette.ts';
import { clamp, lerp, smooth } from '@sundown/core';
import { Group, SkinnedMesh, type Material } from 'three';
import { createActor } from '../../../art/cast/actor.ts';
import { castOf } from '../../../art/cast/cast.ts';
import { Builder } from '../../../art/mesh/builder.ts';
import { sundownMaterial } from '../../../art/mesh/materials.ts';
import { mirror } from '../../../art/mesh/patterns.ts';
import { prefersReducedMotion } from '../../../stage/motion.ts';
import { SEAT_COLOURS } from '../../../ui/seat-badge.tsx';
import type { ViewSetup } from '../../presentation.ts';
import type { TablePlan } from '../layout/table-plan.ts';
import { POSES, type Reaction } from './poses.ts';

/** Metres above the rail, for a figure of size 1. Every chair is as high as its sitter needs. */
const SHOULDERS = 0.7;
/** How a player in the light differs from one who waits. */
const WAITING = { brightness: 0.95, scale: 0.92 };
const LIT = { brightness: 1.5, scale: 1.1 };
/** The most that a head turns to a card, and a chair to the middle of the table, in radians. */
const TURN = { head: 0.6, chair: 0.42 };
const HALF_LIFE = { light: 70, gaze: 90 };
/** With more, the outlines would cost the lowest quality its budget. */
const MOST_OUTLINED = 3;

function drawChair(builder: Builder, colour: string) {
  builder.box(PALETTE.woodDark, [1.62, 2.7, 0.14], [0, 0.1, -0.78]);
  builder.box(colour, [1.36, 2.4, 0.16], [0, 0.12, -0.7], { glow: 0.35 });
  mirror((side) => builder.ball(PALETTE.gold, 0.12, [side * 0.74, 1.52, -0.78], { sides: 6, glow: 0.3 }));
}

/** What the players do in one frame. */
interface Doings {
  reactions: readonly Reaction[];
  /** The seats in the light. */
  lit: readonly number[];
  /** Where on the table they look, in metres. */
  gaze: { x: number; z: number } | undefined;
}

/** The seats' characters, each on a chair of its seat's colour. */
export function createPlayers(setup: ViewSetup, material: Material) {
  const cast = castOf(setup);
  const players = cast.map((member, seat) => {
    const actor = createActor(member, POSES.watch, { keepsOutline: cast.length <= MOST_OUTLINED });
    // Each has a material of its own, so that it can be dimmed.
    const skin = sundownMaterial({ rim: 0.3, indoor: true });
    actor.object.traverse(
      (part) => part instanceof SkinnedMesh && Object.assign(part, { material: skin, receiveShadow: false }),
    );
    actor.object.position.y = SHOULDERS - member.legLength - member.torso[1];
    const chair = new Builder().at({}, (builder) => drawChair(builder, SEAT_COLOURS[seat]));
    const figure = new Group().add(actor.object);
    const place = new Group().add(figure, chair.build({ material, castShadow: false }));
    return { actor, skin, figure, place, light: 0, headTurn: 0 };
  });

  return {
    group: new Group().add(...players.map(({ place }) => place)),

    /** They lean back by `lean`, since a camera that looks down on the cards would otherwise see only hats. */
    arrange({ seats: spots, felt, rail, size }: TablePlan, lean: number) {
      players.forEach(({ place }, seat) => {
        const { x, z } = spots[seat];
        place.position.set(x, 0.25, z - rail - 0.2 * size);
        place.rotation.set(-lean, (-x / felt.x) * TURN.chair, 0);
        place.scale.setScalar(size);
      });
    },

    update({ reactions, lit, gaze }: Doings, elapsed: number) {
      const isCalm = prefersReducedMotion();
      const approach = (from: number, to: number, halfLife: number) =>
        isCalm ? to : smooth(from, to, halfLife, elapsed);
      players.forEach((player, seat) => {
        const { actor, skin, figure, place } = player;
        const toCard = gaze && Math.atan2(gaze.x - place.position.x, gaze.z - place.position.z) - place.rotation.y;
        player.headTurn = approach(player.headTurn, clamp(toCard ?? 0, -TURN.head, TURN.head), HALF_LIFE.gaze);
        player.light = approach(player.light, Number(lit.includes(seat)), HALF_LIFE.light);
        skin.color.setScalar(lerp(WAITING.brightness, LIT.brightness, player.light));
        figure.scale.setScalar(lerp(WAITING.scale, LIT.scale, player.light));
        actor.setPose(POSES[reactions[seat]], isCalm ? 0 : 200);
        actor.update(elapsed);
        actor.body.torso.rotation.y += 0.4 * player.headTurn;
        actor.body.head.bone.rotation.y += 0.6 * player.headTurn;
      });
    },
  };
}
