import { type Object3D, Scene } from 'three';
import { disposeScene } from '../stage/dispose.ts';
import { createCamera } from '../stage/lens.ts';
import type { Stage } from '../stage/stage.ts';
import { createActor } from './cast/actor.ts';
import { CAST, type CastName } from './cast/cast.ts';
import type { CastMember } from './cast/member.ts';
import { type Pose, POSES } from './cast/poses.ts';
import type { Point } from '../stage/placement.ts';
import { addSunlight } from './lighting/sunlight.ts';

/** A model, the camera's position and the point that the camera looks at. */
export interface Portrait {
  subject: Object3D;
  from: Point;
  to: Point;
}

const PIXELS = 384;
const FIELD_OF_VIEW = 30;

/**
 * Gives the URL of a square picture with a transparent background, and frees the subject. While the GL context is lost
 * the URL is empty, so that nobody keeps a blank picture.
 */
export function photograph(stage: Stage, { subject, from, to }: Portrait): string {
  if (stage.isLost()) return '';
  const scene = new Scene().add(subject);
  addSunlight(scene, { direction: [0.5, 0.35, 1], reach: 8 });
  const camera = createCamera(from, to);
  camera.fov = FIELD_OF_VIEW;
  camera.updateProjectionMatrix();
  const url = stage.toImageUrl(scene, camera, PIXELS);
  disposeScene(scene);
  return url;
}

const MUG_SHOT: Pose = { mood: 'angry', arms: POSES.idle.arms, look: [0, 0.1, 0.05] };

/** Hat, head and shoulders, as on a wanted poster. */
export function bust(who: CastName | CastMember, pose: Pose = MUG_SHOT): Portrait {
  const { legLength, torso, neck = 0, hat } = typeof who === 'string' ? CAST[who] : who;
  const head = legLength + torso[1] + 0.4 + neck;
  const distance = Math.max(5.4, hat.brim * 4.6) + neck;
  const middle = head + hat.height * 0.6 - 0.42;
  return { subject: createActor(who, pose).object, from: [0.3, head, distance], to: [0, middle, 0] };
}
