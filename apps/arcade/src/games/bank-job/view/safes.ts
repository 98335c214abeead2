import { PALETTE } from '@sundown/assets/look/palette.ts';
import { clamp } from '@sundown/core';
import type { Object3D } from 'three';
import { Builder } from '../../../art/mesh/builder.ts';
import { mix } from '../../../art/mesh/colour.ts';
import { mirror, times } from '../../../art/mesh/patterns.ts';
import { Rig } from '../../../art/mesh/rig.ts';
import { ALONG_Z, ORIGIN } from '../../../stage/placement.ts';
import { TUMBLERS } from '../rules/tuning.ts';
import { goldBars } from './loot.ts';

const [WIDTH, HEIGHT, DEPTH] = [1.6, 1.85, 1.2];
const DOOR = { width: 1.36, height: 1.5, swing: 2.1 };
const PIN = { gap: 0.245, height: 0.42, y: 0.22 };
const PLAIN = { inked: false, shade: 0 };

const pinX = (pin: number) => DOOR.width / 2 + (pin - (TUMBLERS - 1) / 2) * PIN.gap;

function body(builder: Builder, colour: string) {
  builder.box(mix(colour, PALETTE.iron, 0.45), [WIDTH, HEIGHT - 0.12, DEPTH], [0, HEIGHT / 2 + 0.06, 0], {
    bevel: 0.1,
  });
  mirror((side) => builder.plank(PALETTE.iron, [0.3, 0.14, DEPTH], [side * 0.55, 0.07, 0], PLAIN)); // feet
  builder.plank(PALETTE.ink, [DOOR.width - 0.1, DOOR.height - 0.1, 0.02], [0, 1, DEPTH / 2], PLAIN);
}

/** Its hinge is the origin. */
function door(builder: Builder, colour: string) {
  const middle = DOOR.width / 2;
  builder.box(colour, [DOOR.width, DOOR.height, 0.14], [middle, 0, 0], { glow: 0.25, shade: 0.3, inked: false });
  builder.plank(PALETTE.ink, [1.28, PIN.height + 0.1, 0.04], [middle, PIN.y + PIN.height / 2, 0.07], PLAIN);
  times(TUMBLERS, (pin) =>
    builder.plank(PALETTE.plum, [0.19, PIN.height, 0.04], [pinX(pin), PIN.y + PIN.height / 2, 0.08], PLAIN),
  );
}

function dial(builder: Builder) {
  builder.cylinder(PALETTE.ink, [0.4, 0.4, 0.04], ORIGIN, { ...PLAIN, rotation: ALONG_Z, sides: 12 });
  builder.cylinder(PALETTE.steel, [0.3, 0.35, 0.14], ORIGIN, { ...PLAIN, rotation: ALONG_Z, sides: 12, glow: 0.3 });
  times(3, (spoke) =>
    builder.plank(PALETTE.gold, [0.09, 0.78, 0.07], [0, 0, 0.13], {
      ...PLAIN,
      glow: 0.5,
      rotation: [0, 0, (spoke * Math.PI) / 3],
    }),
  );
}

/** A safe in each colour, all in one mesh. */
export function addSafes(parent: Object3D, colours: readonly string[]) {
  const builder = new Builder({ outline: 0.035 });
  const rig = new Rig(builder);
  const safes = colours.map((colour) => {
    const object = rig.bone(rig.object, ORIGIN, () => body(builder, colour));
    const gold = rig.bone(object, [0, 0.3, DEPTH / 2 - 0.1], () => goldBars(builder, ORIGIN, 3, 0.6));
    const hinge = rig.bone(object, [-DOOR.width / 2, 1, DEPTH / 2 + 0.08], () => door(builder, colour));
    const wheel = rig.bone(hinge, [DOOR.width / 2, -0.28, 0.1], dial);
    const pinBone = (pin: number, paint: string, z: number) =>
      rig.bone(hinge, [pinX(pin), PIN.y, z], () =>
        builder.plank(paint, [0.2, PIN.height, 0.03], [0, PIN.height / 2, 0], { ...PLAIN, glow: 1 }),
      );
    const pins = times(TUMBLERS, (pin) => [pinBone(pin, PALETTE.orange, 0.1), pinBone(pin, '#ffe98a', 0.12)]);
    return {
      object,
      /** `tumblers` has a fraction, `turn` is the dial's angle, and `openness` runs from 0 to 1. */
      show(tumblers: number, turn: number, openness: number) {
        pins.forEach(([rising, set], pin) => {
          const fill = clamp(tumblers - pin, 0, 1);
          rising.scale.set(Math.sign(fill), fill, 1);
          set.scale.setScalar(Math.floor(fill));
        });
        wheel.rotation.z = -turn;
        hinge.rotation.y = -openness * DOOR.swing;
        gold.scale.setScalar(Math.sign(openness));
      },
    };
  });
  rig.mesh(builder, 30);
  parent.add(rig.object);
  return safes;
}
