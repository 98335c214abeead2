import { PALETTE } from '@sundown/assets/look/palette.ts';
import { Matrix4, MeshDepthMaterial, type Vector3 } from 'three';
import { Builder } from '../../art/mesh/builder.ts';
import { toColor } from '../../art/mesh/colour.ts';
import { createInstances } from '../../art/mesh/instances.ts';
import { sundownMaterial } from '../../art/mesh/materials.ts';
import { points, times } from '../../art/mesh/patterns.ts';
import { MOST_SEATS } from '../../games/contract.ts';
import { keep } from '../../stage/dispose.ts';
import { ORIGIN, toMatrix } from '../../stage/placement.ts';

/** Metres. */
export const CHIP = 0.34;
export const TALLEST_STACK = 13 * CHIP;

/** If they shared three's with the scenery, it would look up the shader at every switch. */
const depthMaterial = keep(new MeshDepthMaterial());

const RIM = points(`0.98,${-CHIP} 1.05,-0.02`);
const MARKS = times(18, (side) => (side % 3 ? PALETTE.white : '#8a6a90'));

/** Stacks of giant poker chips, laid afresh in each frame. They grow out of the ground. */
export function createChips() {
  const builder = new Builder().staves(MARKS, RIM, ORIGIN, { glow: 0.6, shade: 0.7 });
  const face = times(
    MARKS.length,
    (side) => [Math.sin((side * Math.PI) / 9) * 1.05, -0.02, Math.cos((side * Math.PI) / 9) * 1.05] as const,
  );
  builder.triangles(
    PALETTE.white,
    face.slice(2).flatMap((corner, index) => [face[0], face[index + 1], corner]),
    { glow: 0.6 },
  );
  const { mesh, clear, add } = createInstances(
    builder.geometry(),
    sundownMaterial(),
    MOST_SEATS * Math.ceil(TALLEST_STACK / CHIP + 1),
  );
  mesh.castShadow = mesh.receiveShadow = true;
  mesh.customDepthMaterial = depthMaterial;
  const matrix = new Matrix4();
  return {
    mesh,
    clear,
    stack({ x, z }: Vector3, height: number, colour: string) {
      times(Math.ceil(height / CHIP - 0.1), (chip) => {
        const askew = chip === 0 ? 0 : 0.07 * Math.sin(chip * 2.4 + x);
        add(toMatrix([x + askew, height - chip * CHIP, z], { rotation: [0, chip * 0.55, 0] }, matrix), toColor(colour));
      });
    },
  };
}
