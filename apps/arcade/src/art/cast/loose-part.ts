import { type Object3D, Quaternion, Vector3 } from 'three';
import { type Point, toVector } from '../../stage/placement.ts';

export interface LoosePart {
  readonly isLoose: boolean;
  /** Metres a second, in the space of the actor. */
  launch(velocity: Point): void;
  update(elapsed: number): void;
  putBack(): void;
}

/** Metres a second squared: stronger than real gravity, which looks snappier. */
const GRAVITY = 16;
/** Metres above the ground at which it comes to lie. */
const REST_HEIGHT = 0.12;
/** Tips a hat towards the viewer first: from below it is a shapeless disc. */
const TUMBLE_AXIS = new Vector3(0.35, 0.1, -1).normalize();

/** Lets a hat or a gun fly off `home`, turn over once in the air, and land in the `resting` rotation. */
export function createLoosePart(part: Object3D, ground: Object3D, resting = new Quaternion()): LoosePart {
  const home = { parent: part.parent!, position: part.position.clone(), quaternion: part.quaternion.clone() };
  const start = { position: new Vector3(), quaternion: new Quaternion(), velocity: new Vector3() };
  const tumble = new Quaternion();
  let seconds = 0;
  let flight = 0;

  const loosePart: LoosePart = {
    get isLoose() {
      return part.parent === ground;
    },
    launch(velocity) {
      if (loosePart.isLoose) return;
      // Not `attach`, which works through world space and fails for an actor scaled to nothing.
      for (let parent = part.parent!; parent !== ground; parent = parent.parent!) {
        part.position.applyQuaternion(parent.quaternion).add(parent.position);
        part.quaternion.premultiply(parent.quaternion);
      }
      ground.add(part);
      start.position.copy(part.position);
      start.quaternion.copy(part.quaternion);
      const rise = toVector(velocity, start.velocity).y;
      const drop = Math.max(0.01, start.position.y - REST_HEIGHT);
      flight = (rise + Math.sqrt(rise * rise + 2 * GRAVITY * drop)) / GRAVITY;
      seconds = 0;
    },
    update(elapsed) {
      if (!loosePart.isLoose) return;
      seconds = Math.min(flight, seconds + elapsed / 1000);
      part.position.copy(start.position).addScaledVector(start.velocity, seconds).y -=
        (GRAVITY * seconds * seconds) / 2;
      tumble.setFromAxisAngle(TUMBLE_AXIS, (2 * Math.PI * seconds) / flight);
      part.quaternion.slerpQuaternions(start.quaternion, resting, seconds / flight).premultiply(tumble);
    },
    putBack() {
      home.parent.add(part);
      part.position.copy(home.position);
      part.quaternion.copy(home.quaternion);
    },
  };
  return loosePart;
}
