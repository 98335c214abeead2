import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Bone } from 'three';
import type { Builder } from '../mesh/builder.ts';
import { mirror } from '../mesh/patterns.ts';
import { ORIGIN } from '../../stage/placement.ts';
import { revolver } from '../scenery/props.ts';
import type { Rig } from '../mesh/rig.ts';
import { addHead, type Head } from './head.ts';
import { type CastMember, DETAIL } from './member.ts';

/** Two segments of equal `length`, each along its bone's +y, and what is at their end. All three share a parent. */
export interface Limb {
  upper: Bone;
  lower: Bone;
  end: Bone;
  length: number;
}

/** Pairs are listed as the viewer sees them from the front: left (−x), then right. */
export interface Body {
  hips: Bone;
  torso: Bone;
  skirt: Bone;
  head: Head;
  /** An arm's `end` holds the spread fingers; a leg's, the boot. */
  arms: readonly Limb[];
  legs: readonly Limb[];
  guns: readonly Bone[];
  holstered: readonly Bone[];
}

/** Metres from the sole to the ankle. */
export const BOOT_HEIGHT = 0.3;
export const GUN_SCALE = 1.25;

const LIMB = { smooth: true, sides: 8, shade: 0 };

export function addBody(rig: Rig, member: CastMember): Body {
  const { neck = 0, unarmed } = member;
  const [width, height] = member.torso;
  const hips = rig.bone(rig.object, ORIGIN, () => {});
  const torso = rig.bone(hips, ORIGIN, (builder) => {
    clothedTorso(builder, member);
    if (!unarmed) gunBelt(builder, member);
  });
  const grip = (builder: Builder, side: number) =>
    builder.box(PALETTE.cream, [0.11, 0.26, 0.13], ORIGIN, { rotation: [0, 0, -side * 0.35] });
  return {
    hips,
    torso,
    skirt: rig.bone(hips, ORIGIN, (builder) => member.skirt?.(builder)),
    head: addHead(rig, torso, [0, height + 0.4 + neck, 0.04 + neck], member),
    arms: mirror((side) => addArm(rig, torso, side, member)),
    legs: mirror((side) => addLeg(rig, hips, side, member)),
    guns: mirror(() => rig.bone(torso, ORIGIN, (builder) => unarmed || revolver(builder))),
    holstered: mirror((side) =>
      rig.bone(torso, [side * (width / 2 + 0.1), 0.22, 0.1], (builder) => unarmed || grip(builder, side)),
    ),
  };
}

export function clothedTorso(builder: Builder, member: CastMember) {
  const { torso, vest } = member;
  const [width, height, depth] = torso;
  builder.soft(member.shirt, torso, [0, height / 2, 0], { radius: depth * 0.42 });
  if (vest)
    mirror((side) =>
      builder.soft(vest, [width * 0.42, height * 0.9, depth + 0.07], [side * width * 0.32, height * 0.55, 0]),
    );
  if (vest) builder.plank(vest, [width * 0.5, height * 0.78, 0.1], [0, height * 0.53, -depth / 2 + 0.017], DETAIL);
  member.outfit?.(builder, torso);
}

function gunBelt(builder: Builder, { torso: [width, , depth] }: CastMember) {
  const round = { scale: [width * 1.08, 1, depth * 1.14], sides: 12, smooth: true } as const;
  builder.cylinder(PALETTE.woodDark, [0.5, 0.48, 0.2], [0, 0.14, 0], round);
  builder.box(PALETTE.gold, [0.28, 0.22, 0.08], [0, 0.14, depth * 0.57], { ...DETAIL, glow: 0.3 }); // buckle
  // Holsters.
  mirror((side) =>
    builder.box(PALETTE.wood, [0.17, 0.44, 0.24], [side * (width / 2 + 0.1), -0.08, 0.08], {
      rotation: [0, 0, side * 0.2],
    }),
  );
}

/** A round joint and the tapering piece after it. */
function segment(builder: Builder, colour: string, length: number, from: number, to: number) {
  builder.ball(colour, from * 1.02, ORIGIN, LIMB);
  builder.cylinder(colour, [to, from, length], [0, length / 2, 0], { ...LIMB, open: true });
}

function addArm(rig: Rig, torso: Bone, side: number, member: CastMember): Limb {
  const { sleeves, skin, limbRadius: radius } = member;
  const [width, height] = member.torso;
  const length = 0.2 + (height + member.legLength) * 0.13;
  const handScale = radius / 0.13;
  const fist = (builder: Builder) => {
    builder.cylinder(PALETTE.cream, [0.16, 0.16, 0.09], [0, -0.13, 0]); // cuff
    builder.ball(skin, [0.17, 0.16, 0.15], [0, 0.03, 0], { glow: 0.2, sides: 8 });
  };
  const fingers = (builder: Builder) => {
    for (const spread of [-1.2, -0.45, 0, 0.45]) {
      const knuckle = [Math.sin(spread * side) * 0.2, 0.03 + Math.cos(spread) * 0.18, 0] as const;
      builder.ball(skin, [0.055, 0.13, 0.055], knuckle, { rotation: [0, 0, -spread * side], sides: 6, glow: 0.2 });
    }
  };
  return {
    length,
    upper: rig.bone(torso, [side * (width / 2 - 0.04), height * 0.8, 0], (builder) =>
      segment(builder, sleeves, length, radius * 1.28, radius * 1.1),
    ),
    lower: rig.bone(torso, ORIGIN, (builder) => {
      segment(builder, sleeves, length - 0.1, radius * 1.1, radius * 0.95);
      builder.at({ position: [0, length, 0], scale: handScale }, fist);
    }),
    end: rig.bone(torso, ORIGIN, (builder) => builder.at({ scale: handScale }, fingers)),
  };
}

function addLeg(rig: Rig, hips: Bone, side: number, member: CastMember): Limb {
  const { trousers, limbRadius: radius } = member;
  const length = (member.legLength - BOOT_HEIGHT) * 0.52;
  return {
    length,
    upper: rig.bone(hips, [side * member.torso[0] * 0.24, 0, 0], (builder) =>
      segment(builder, trousers, length, radius * 1.5, radius * 1.3),
    ),
    lower: rig.bone(hips, ORIGIN, (builder) => segment(builder, trousers, length, radius * 1.3, radius * 1.15)),
    end: rig.bone(hips, ORIGIN, (builder) => {
      builder.cylinder(PALETTE.woodDark, [radius * 1.5, radius * 1.15, 0.3], [0, -0.02, 0], { smooth: true }); // shaft
      builder.soft(PALETTE.woodDark, [radius * 2.5, 0.22, 0.58], [0, -0.16, 0.12]); // boot
      builder.box(PALETTE.woodPale, [radius * 2.5, 0.06, 0.58], [0, 0.03 - BOOT_HEIGHT, 0.12]); // sole
    }),
  };
}
