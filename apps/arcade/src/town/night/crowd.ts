import { PALETTE } from '@sundown/assets/look/palette.ts';
import { lerp } from '@sundown/core';
import { Builder } from '../../art/mesh/builder.ts';
import { vary } from '../../art/mesh/colour.ts';
import { mirror, points } from '../../art/mesh/patterns.ts';
import { jitter, pick, random } from '../../art/mesh/random.ts';
import { Rig } from '../../art/mesh/rig.ts';
import { nightfall } from './nightfall.ts';

/** Right of the stage, as x and z. The left is its mirror image. */
const SPOTS = points('6.3,-5.4 7.7,-4.4 9.1,-3 6.9,-7.4 8.4,-6.4 10.6,-1.6 12.2,-0.6');
const COATS = [PALETTE.teal, PALETTE.blue, PALETTE.violet, PALETTE.rose, PALETTE.cactus, PALETTE.orange, PALETTE.red];
const HATS = [PALETTE.cream, PALETTE.woodPale, PALETTE.woodDark, PALETTE.plum, PALETTE.straw];
const SKINS = [PALETTE.skin, PALETTE.skinTan, '#b9754c'];
const ROUND = { sides: 7, smooth: true, glow: 0.15 };

function townsperson(builder: Builder, coat: string, skin: string) {
  const hat = pick(HATS);
  if (random() < 0.4) builder.cylinder(vary(coat, 0.3), [0.34, 0.62, 0.75], [0, 0.38, 0], { ...ROUND, open: true }); // skirt
  else mirror((side) => builder.plank(PALETTE.iron, [0.26, 0.7, 0.3], [side * 0.18, 0.35, 0]));
  builder.cylinder(coat, [0.3, 0.43, 0.8], [0, 1.02, 0], { ...ROUND, open: true });
  builder.ball(skin, [0.46, 0.42, 0.42], [0, 1.72, 0], { ...ROUND, sides: 8, glow: 0.3 });
  builder.cylinder(hat, [0.3, random(0.6, 0.85), 0.1], [0, 2.03, 0], { ...ROUND, rotation: [-0.15, 0, 0] }); // brim
  builder.cylinder(hat, [0.3, 0.38, 0.45], [0, 2.25, -0.04], { ...ROUND, sides: 6 });
  const flat = (colour: string, corners: string) =>
    builder.triangles(
      colour,
      points(corners).map(([x, y]) => [x, y, 0.43]),
    );
  mirror((side) => builder.plank(PALETTE.ink, [0.08, 0.14, 0.04], [side * 0.16, 1.78, 0.39])); // eye
  flat('#8e2044', '-0.14,1.6 0,1.47 0.14,1.6'); // smile
}

/** The townsfolk on both sides of the stage, in one draw call. */
export function createCrowd() {
  const builder = new Builder();
  const rig = new Rig(builder);
  const people = SPOTS.flatMap(([x, z]) =>
    mirror((side) => {
      const [coat, skin] = [pick(COATS), pick(SKINS)];
      const body = rig.bone(rig.object, [side * x + jitter(0.25), 0, z + jitter(0.3)], () =>
        townsperson(builder, coat, skin),
      );
      body.rotation.y = -side * random(0.3, 0.7);
      body.scale.setScalar(random(0.9, 1.15));
      const arms = mirror((hand) =>
        rig.bone(body, [hand * 0.3, 1.28, 0.05], () => {
          builder.cylinder(coat, [0.12, 0.1, 0.55], [0, -0.27, 0], { ...ROUND, sides: 4, open: true });
          builder.ball(skin, 0.14, [0, -0.62, 0], { ...ROUND, sides: 4 });
        }),
      );
      return { body, arms, phase: random(0, 7), pace: random(5, 7) };
    }),
  );
  const mesh = nightfall(rig.mesh(builder, 30));
  return {
    object: Object.assign(rig.object, { name: 'crowd' }),
    mesh,
    /** `excitement` runs from 0 to 1. */
    show(seconds: number, excitement: number) {
      for (const { body, arms, phase, pace } of people) {
        const beat = Math.sin(seconds * pace + phase);
        body.position.y = excitement * 0.35 * Math.max(0, beat);
        body.rotation.z = 0.04 * Math.sin(seconds * 1.3 + phase);
        arms.forEach((arm, hand) => (arm.rotation.z = (hand ? 1 : -1) * lerp(0.4, 2.25 + 0.3 * beat, excitement)));
      }
    },
  };
}
