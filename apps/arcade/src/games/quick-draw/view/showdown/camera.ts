import { lerp } from '@sundown/core';
import { Vector3, type Object3D, type PerspectiveCamera } from 'three';
import type { Actor } from '../../../../art/cast/actor.ts';
import { degreesAcross, fitLens } from '../../../../stage/lens.ts';
import type { Layout } from '../../../presentation.ts';
import type { Spot } from '../scene/framing.ts';
import type { CloseUp } from './close-ups.ts';

/** Metres and radians. A pair runs from the start of the close-up to its end. */
interface Angle {
  subject(this: void, actor: Actor): Object3D;
  /** How far above the subject the camera aims, and how far above that it stands. */
  aim: number;
  rise: number;
  distance: readonly [number, number];
  /** Round the duellist, from the front towards the middle of the street. */
  orbit: readonly [number, number];
  roll: number;
  /** The least width and height in view, at the first distance. */
  frame: readonly [number, number];
}

const head = ({ body }: Actor) => body.head.bone;
const hips = ({ body }: Actor) => body.hips;

// oxfmt-ignore
const ANGLES: Record<CloseUp['of'], Angle> = {
  eyes:   { subject: head,                            aim: -0.04, rise: -0.2, distance: [3.1, 2.7], orbit: [0.6, 0.66],  roll: 0.05,  frame: [1.45, 1.45] },
  hand:   { subject: ({ body }) => body.holstered[1], aim: -0.1,  rise: 0.1,  distance: [2.7, 2.4], orbit: [0.85, 0.95], roll: -0.08, frame: [1.6, 1.7] },
  gun:    { subject: ({ body }) => body.arms[1].end,  aim: 0.45,  rise: -0.4, distance: [3.9, 3.6], orbit: [0.35, 0.5],  roll: -0.1,  frame: [3, 2.7] },
  fall:   { subject: hips,                            aim: 0.7,   rise: -1,   distance: [5.4, 4.9], orbit: [0.1, 0.45],  roll: 0.14,  frame: [4.2, 5]   },
  winner: { subject: ({ object }) => object,          aim: 1.75,  rise: -1.2, distance: [4.6, 5.2], orbit: [0.55, 0.3],  roll: 0,     frame: [3.6, 4.8] },
};

const target = new Vector3();

export function frameCloseUp(camera: PerspectiveCamera, closeUp: CloseUp, actor: Actor, spot: Spot, layout: Layout) {
  const { subject, aim, rise, distance, orbit, roll, frame } = ANGLES[closeUp.of];
  const side = spot.isMirrored ? -1 : 1;
  const around = lerp(...orbit, closeUp.progress) * spot.turn;
  subject(actor).getWorldPosition(target).y += aim * spot.scale;
  camera.position.set(Math.sin(around), 0, Math.cos(around)).multiplyScalar(lerp(...distance, closeUp.progress));
  camera.position.setY(rise).multiplyScalar(spot.scale).add(target);
  camera.lookAt(target);
  camera.rotateZ(roll * side);
  const [horizontal, vertical] = frame.map((span) => degreesAcross(span, distance[0]));
  fitLens(camera, layout.area, layout.clear, { horizontal, vertical });
  camera.updateMatrixWorld();
}
