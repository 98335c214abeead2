// The 3D cast and props as flat pictures, for setups and how-tos.
import { Group, type Object3D } from 'three';
import { createActor } from '../../art/cast/actor.ts';
import type { CastName } from '../../art/cast/cast.ts';
import type { CastMember } from '../../art/cast/member.ts';
import type { Pose, PoseName } from '../../art/cast/poses.ts';
import { Builder } from '../../art/mesh/builder.ts';
import { photograph, type Portrait } from '../../art/portrait.ts';
import { currentStage } from '../../stage/stage.ts';

/** Gives the URL of a square picture, which is taken when it is first asked for. */
export type Photo = () => string;

export function photoOf(portrait: () => Portrait): Photo {
  let url = '';
  return () => (url ||= photograph(currentStage(), portrait()));
}

/** A square 4.8 m across, with the subject's origin a tenth of the way up from its bottom. */
export const standing = (subject: Object3D): Portrait => ({ subject, from: [0, 2.6, 9], to: [0, 1.9, 0] });

/** Somebody from hat to boots, `turn` radians to the viewer's right. */
export const figure = (who: CastName | CastMember, pose: PoseName | Pose, turn = 0) =>
  photoOf(() => standing(new Group().add(createActor(who, pose).object).rotateY(turn)));

/** A model that fits `size` metres round its origin. */
export const prop = (size: number, draw: (builder: Builder) => void) =>
  photoOf(() => {
    const builder = new Builder({ outline: size / 36 });
    draw(builder);
    return { subject: builder.build(), from: [0, size * 0.4, size * 2.1], to: [0, 0, 0] };
  });
