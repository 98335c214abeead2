import { BufferAttribute, BufferGeometry, DoubleSide, DynamicDrawUsage, Mesh, MeshBasicMaterial, Vector3 } from 'three';

/** Pieces kept. The oldest make way. */
const CAPACITY = 500;
/* Metres. */
const PIECE = 1.1;
const LONGEST_PIECE = 5;
const HALF_WIDTH = 0.2;
const LIFT = 0.06;
const FLOATS_A_PIECE = 18;

/** One tyre's mark while it is being laid. */
export const createTread = () => ({ piece: -1, start: new Vector3(), aside: new Vector3() });
type Tread = ReturnType<typeof createTread>;

export function createSkidMarks() {
  const positions = new BufferAttribute(new Float32Array(CAPACITY * FLOATS_A_PIECE), 3).setUsage(DynamicDrawUsage);
  const look = { color: '#3a1a38', opacity: 0.3, transparent: true, depthWrite: false, fog: false };
  const material = new MeshBasicMaterial({ ...look, side: DoubleSide, forceSinglePass: true });
  const mesh = new Mesh(new BufferGeometry().setAttribute('position', positions), material);
  mesh.frustumCulled = false;
  const aside = new Vector3();
  const corner = new Vector3();
  let next = 0;

  function startPiece(tread: Tread, tyre: Vector3) {
    tread.piece = next;
    tread.start.copy(tyre);
    next = (next + 1) % CAPACITY;
  }

  return {
    mesh,
    /** Stretches a tyre's mark to where the tyre is now. Without a tyre, ends the mark. */
    extend(tread: Tread, tyre: Vector3 | undefined) {
      if (!tyre) return void (tread.piece = -1);
      const length = tread.start.distanceTo(tyre);
      if (tread.piece < 0 || length > LONGEST_PIECE) {
        tread.aside.set(0, 0, 0);
        return startPiece(tread, tyre);
      }
      aside.set(tread.start.z - tyre.z, 0, tyre.x - tread.start.x).setLength(HALF_WIDTH);
      const offset = tread.piece * FLOATS_A_PIECE;
      // Two triangles: each corner's end, and its side.
      [0, 1, 2, 2, 1, 3].forEach((at, index) => {
        corner.copy(at < 2 ? tread.start : tyre).addScaledVector(at < 2 ? tread.aside : aside, at % 2 ? 1 : -1).y +=
          LIFT;
        corner.toArray(positions.array, offset + index * 3);
      });
      positions.needsUpdate = true;
      if (length < PIECE) return;
      tread.aside.copy(aside);
      startPiece(tread, tyre);
    },
    clear() {
      positions.array.fill(0);
      positions.needsUpdate = true;
    },
  };
}
