import {
  Box3,
  BufferGeometry,
  DoubleSide,
  Mesh,
  MeshBasicMaterial,
  Raycaster,
  SkinnedMesh,
  Sphere,
  Vector2,
  Vector3,
  type Bone,
  type Camera,
  type Object3D,
} from 'three';
import { times } from '../../../../art/mesh/patterns.ts';
import type { Rect } from '../../../../stage/viewport.ts';

/** CSS pixels. A tap this near to a figure is on it. */
const FINGER = 10;
const AROUND_FINGER = times(8, (index) => new Vector2(FINGER, 0).rotateAround(new Vector2(), (index * Math.PI) / 4));

const bothSides = new MeshBasicMaterial({ side: DoubleSide });

/** A rig's parts follow their bones rigidly, so a plain mesh for each bone spares a ray the skinning of every vertex. */
function shapesOf({ geometry, skeleton }: SkinnedMesh): Map<Mesh, Bone> {
  const { position, skinIndex } = geometry.attributes;
  const parts = skeleton.bones.map((bone) => ({ bone, vertices: [] as number[], box: new Box3() }));
  const point = new Vector3();
  for (let corner = 0; corner < (geometry.index ?? position).count; corner++) {
    const vertex = geometry.index?.getX(corner) ?? corner;
    const { vertices, box } = parts[skinIndex.getX(vertex)];
    vertices.push(vertex);
    box.expandByPoint(point.fromBufferAttribute(position, vertex));
  }
  return new Map(
    parts.map(({ bone, vertices, box }) => {
      const shape = new Mesh(new BufferGeometry().setAttribute('position', position).setIndex(vertices), bothSides);
      shape.geometry.boundingSphere = box.getBoundingSphere(new Sphere());
      shape.matrixWorld = bone.matrixWorld;
      return [shape, bone];
    }),
  );
}

export interface Picker {
  /** Makes a rig tappable. `laneOf` says whose a bone is at that moment, if anyone's. */
  add(rig: Object3D, laneOf: (bone: Bone) => number | undefined): void;
  /** The lane of what was last drawn at a point of the page. `strip` is the lane that owns the background there. */
  laneAt(point: { x: number; y: number }, area: Rect, strip: number): number;
}

export function createPicker(camera: Camera): Picker {
  const owners = new Map<Object3D, () => number | undefined>();
  const raycaster = new Raycaster();
  return {
    add(rig, laneOf) {
      for (const mesh of rig.children.filter((child) => child instanceof SkinnedMesh)) {
        for (const [shape, bone] of shapesOf(mesh)) owners.set(shape, () => laneOf(bone));
      }
    },
    laneAt({ x, y }, area, strip) {
      const shapes = [...owners].flatMap(([shape, laneOf]) => (laneOf() === undefined ? [] : [shape]));
      function laneUnder(offset: Vector2) {
        const [across, down] = [(x + offset.x - area.x) / area.width, (y + offset.y - area.y) / area.height];
        raycaster.setFromCamera(new Vector2(2 * across - 1, 1 - 2 * down), camera);
        const nearest = raycaster.intersectObjects(shapes, false).at(0);
        return nearest && owners.get(nearest.object)!();
      }
      const exact = laneUnder(new Vector2());
      if (exact !== undefined) return exact;
      const near = AROUND_FINGER.map(laneUnder).filter((lane) => lane !== undefined);
      return near.length === 0 || near.includes(strip) ? strip : near[0];
    },
  };
}
