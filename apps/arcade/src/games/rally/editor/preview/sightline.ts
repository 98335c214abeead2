import { type Object3D, Raycaster, Vector3 } from 'three';

/** What stands this near to the target is what is being looked at, or belongs to it. */
const OWN_GROUND = 12; // m
/** Lines are tried to so far either side of the target, from so high above it. */
const [SPREAD, RISE] = [6, 2]; // m

const ray = new Raycaster();

/** Whether any of `solids` stands between an eye and what it looks at, or has the eye inside it. */
export function isBlocked(solids: Object3D[], eye: Vector3, target: Vector3): boolean {
  const right = new Vector3(eye.z - target.z, 0, target.x - eye.x).normalize();
  return [0, -SPREAD, SPREAD].some((aside) => {
    // Towards the eye, since a face is not seen from inside.
    const from = target
      .clone()
      .addScaledVector(right, aside)
      .setY(target.y + RISE);
    ray.set(from, eye.clone().sub(from).normalize());
    Object.assign(ray, { near: OWN_GROUND, far: from.distanceTo(eye) + SPREAD });
    return ray.intersectObjects(solids, false).length > 0;
  });
}
