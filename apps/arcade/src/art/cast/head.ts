import { PALETTE } from '@sundown/assets/look/palette.ts';
import { smooth } from '@sundown/core';
import type { Bone, Object3D } from 'three';
import type { Builder } from '../mesh/builder.ts';
import { mix } from '../mesh/colour.ts';
import { hat } from './hats.ts';
import { mirror } from '../mesh/patterns.ts';
import { ORIGIN, type Triple } from '../../stage/placement.ts';
import { random } from '../mesh/random.ts';
import type { Rig } from '../mesh/rig.ts';
import { type CastMember, DETAIL } from './member.ts';

interface Expression {
  eyes: 'open' | 'narrow' | 'shut' | 'crossed';
  /** Metres above the eyes, and radians down towards the nose. */
  browLift: number;
  browTilt: number;
  /** How far the mouth is open, from 0 to 1. */
  gape: number;
  frowns?: boolean;
}

const MOODS = {
  happy: { eyes: 'open', browLift: 0.22, browTilt: -0.06, gape: 0 },
  joyful: { eyes: 'shut', browLift: 0.23, browTilt: -0.15, gape: 1 },
  squint: { eyes: 'narrow', browLift: 0.12, browTilt: 0.22, gape: 0, frowns: true },
  angry: { eyes: 'open', browLift: 0.135, browTilt: 0.42, gape: 0, frowns: true },
  scared: { eyes: 'open', browLift: 0.24, browTilt: -0.4, gape: 0.85 },
  sad: { eyes: 'narrow', browLift: 0.17, browTilt: -0.4, gape: 0, frowns: true },
  asleep: { eyes: 'shut', browLift: 0.18, browTilt: -0.1, gape: 0.45 },
  out: { eyes: 'crossed', browLift: 0.24, browTilt: -0.3, gape: 0.9 },
} satisfies Record<string, Expression>;

export type Mood = keyof typeof MOODS;

export interface Head {
  bone: Bone;
  hat: Bone;
  /** Blinks, and eases the face into `mood`. */
  update(mood: Mood, elapsed: number): void;
  /** Skips the easing. */
  jumpTo(mood: Mood): void;
}

const EYE = { x: 0.2, y: 0.08, z: 0.405 };
/** Milliseconds. */
const BLINK = { length: 110, leastGap: 2400, mostGap: 4600 };
const MOOD_HALF_LIFE = 30;
/** By then a face has eased into its mood, and is left alone. */
const SETTLES = 12 * MOOD_HALF_LIFE;

/** A head and hat on bones. Every expression is in the mesh; those not in use are scaled away. */
export function addHead(rig: Rig, parent: Object3D, position: Triple, member: CastMember): Head {
  const { skin, hair, headScale = [1, 1, 1], mouth: mouthAt, lips: lipColour } = member;
  const bone = rig.bone(parent, position, (builder) => builder.at({ scale: headScale }, () => skull(builder, member)));
  const feature = ([x, y, z]: Triple, draw: (builder: Builder) => unknown) =>
    rig.bone(bone, [x * headScale[0], y * headScale[1], z * headScale[2]], (builder) =>
      builder.at({ scale: headScale }, draw),
    );
  const bothEyes = (draw: (builder: Builder, side: number) => unknown) =>
    feature([0, EYE.y, EYE.z], (builder) =>
      mirror((side) => builder.at({ position: [side * EYE.x, 0, 0] }, () => draw(builder, side))),
    );

  const eyeballs = bothEyes(eyeball);
  const lids = bothEyes((builder, side) =>
    builder.plank(skin, [0.28, 0.13, 0.1], [0, 0.085, 0.025], {
      ...DETAIL,
      rotation: [0, 0, side * 0.1],
      glow: 0.3,
      shade: 0.2,
    }),
  );
  const lashes = bothEyes((builder) =>
    builder.ring(PALETTE.ink, [0.1, 0.028], [0, -0.04, 0.01], { ...DETAIL, arc: Math.PI, around: 3, sides: 5 }),
  );
  const crosses = bothEyes((builder) =>
    mirror((stroke) =>
      builder.plank(PALETTE.ink, [0.23, 0.055, 0.05], [0, 0, 0.02], { ...DETAIL, rotation: [0, 0, stroke * 0.78] }),
    ),
  );
  const brows = mirror((side) =>
    feature([side * EYE.x, EYE.y, EYE.z + 0.06], (builder) =>
      builder.box(mix(hair, PALETTE.ink, 0.75), [0.29, 0.08, 0.09], ORIGIN, DETAIL),
    ),
  );
  const mouth = feature(mouthAt ?? ORIGIN, (builder) => mouthAt && openMouth(builder));
  const lips = feature(mouthAt ?? ORIGIN, (builder) => lipColour && closedMouth(builder, lipColour));
  const hatBone = feature([0, 0.39, -0.04], (builder) => hat(builder, member.hat));
  hatBone.rotation.set(-0.24, 0, 0.05);

  const shown = { ...MOODS.happy };
  const blinkGap = random(BLINK.leastGap, BLINK.mostGap);
  let time = random(BLINK.length, blinkGap);
  let last = { mood: '', eyes: '', since: 0 };

  return {
    bone,
    hat: hatBone,
    jumpTo(mood) {
      Object.assign(shown, MOODS[mood]);
      last.mood = '';
    },
    update(mood, elapsed) {
      const wanted: Expression = MOODS[mood];
      time += elapsed;
      // Only a relaxed face blinks: on a gunslinger a blink could be taken for the start of a draw.
      const eyes = mood === 'happy' && time % blinkGap < BLINK.length ? 'shut' : wanted.eyes;
      if (mood !== last.mood || eyes !== last.eyes) last = { mood, eyes, since: time - elapsed };
      else if (time - elapsed - last.since > SETTLES) return;

      shown.browLift = smooth(shown.browLift, wanted.browLift, MOOD_HALF_LIFE, elapsed);
      shown.browTilt = smooth(shown.browTilt, wanted.browTilt, MOOD_HALF_LIFE, elapsed);
      shown.gape = smooth(shown.gape, wanted.gape, MOOD_HALF_LIFE, elapsed);
      eyeballs.scale.setScalar(Number(eyes === 'open' || eyes === 'narrow'));
      lids.scale.setScalar(Number(eyes === 'narrow'));
      lashes.scale.setScalar(Number(eyes === 'shut'));
      // Shut eyes arch upwards for a laugh, and downwards for sleep.
      lashes.rotation.z = mood === 'asleep' ? Math.PI : 0;
      crosses.scale.setScalar(Number(eyes === 'crossed'));
      mouth.scale.setScalar(shown.gape);
      lips.scale.set(1, wanted.frowns ? 0.6 : 1, 1).multiplyScalar(Number(shown.gape < 0.3));
      lips.rotation.z = wanted.frowns ? 0 : Math.PI;
      brows.forEach((brow, index) => {
        brow.position.y = (EYE.y + shown.browLift) * headScale[1];
        brow.rotation.z = index ? shown.browTilt : -shown.browTilt;
      });
    },
  };
}

function skull(builder: Builder, member: CastMember) {
  builder.soft(member.skin, [0.94, 0.86, 0.82], ORIGIN, { shade: 0.2, glow: 0.3, radius: 0.26 });
  builder.soft(member.hair, [1, 0.8, 0.56], [0, 0.02, -0.19], { radius: 0.24 });
  // The top of the hair shows once the hat is shot off, and a distant driver keeps the hat on.
  if (!builder.coarse) builder.ball(member.hair, [0.43, 0.13, 0.4], [0, 0.37, -0.04], { ...DETAIL, sides: 8 });
  mirror((side) => builder.ball(member.skin, [0.08, 0.12, 0.09], [side * 0.5, -0.02, 0.1], { sides: 6 })); // ears
  member.face(builder);
}

function eyeball(builder: Builder, side: number) {
  const inward = -side * 0.015;
  builder.ball(PALETTE.white, [0.135, 0.14, 0.05], ORIGIN, { ...DETAIL, sides: 10, glow: 0.75, shade: 0 });
  builder.ball(PALETTE.ink, [0.065, 0.075, 0.03], [inward, -0.02, 0.04], { ...DETAIL, sides: 8, glow: 1 }); // pupil
  builder.ball(PALETTE.white, 0.022, [inward + 0.025, 0.01, 0.062], { ...DETAIL, sides: 4, glow: 1 }); // glint
}

function openMouth(builder: Builder) {
  builder.ball('#6e1f35', [0.16, 0.125, 0.055], ORIGIN, { ...DETAIL, sides: 8, glow: 0.7 });
  builder.ball('#f0606a', [0.09, 0.05, 0.035], [0, -0.05, 0.03], { ...DETAIL, glow: 0.7 }); // tongue
}

/** A frown, which a half turn makes a smile. */
function closedMouth(builder: Builder, colour: string) {
  builder.ring(colour, [0.11, 0.03], [0, -0.08, 0], { ...DETAIL, arc: Math.PI, around: 4 });
}
