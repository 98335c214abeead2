import { PALETTE } from '@sundown/assets/look/palette.ts';
import { clamp } from '@sundown/core';
import { Mesh, MeshBasicMaterial, PlaneGeometry, type Scene } from 'three';
import { canvasTexture } from '../../../art/mesh/canvas-texture.ts';
import { toColor } from '../../../art/mesh/colour.ts';
import { createHalos, HALO_BEHIND } from '../../../art/mesh/halos.ts';
import { ORIGIN } from '../../../stage/placement.ts';
import type { Sight } from '../rules/sight.ts';
import { FUSE } from '../rules/tuning.ts';
import type { Ring } from './ring.ts';

/** Metres across. */
const SIZE = { ring: 4.4, glow: 7.5 };
/** From the middle outwards: the share of the radius, and how opaque it is there. */
const PROFILE = [
  [0, 0.25],
  [0.66, 0.5],
  [0.7, 1],
  [0.84, 1],
  [0.88, 0.35],
  [1, 0],
];

/** Light under and behind whoever holds the stick, so that they are found at a glance. It reddens as the fuse burns. */
export function addDangerRing(scene: Scene, ring: Ring) {
  const map = canvasTexture(128, 128, (context) => {
    const light = context.createRadialGradient(64, 64, 0, 64, 64, 64);
    for (const [along, alpha] of PROFILE) light.addColorStop(along, `rgba(255, 255, 255, ${alpha})`);
    context.fillStyle = light;
    context.fillRect(0, 0, 128, 128);
  });
  const material = new MeshBasicMaterial({ map, transparent: true, depthWrite: false, fog: false });
  const mesh = new Mesh(new PlaneGeometry(SIZE.ring, SIZE.ring).rotateX(-Math.PI / 2), material);
  const glow = createHalos([{ position: ORIGIN, size: 0 }]);
  scene.add(mesh, glow.mesh);

  return ({ hold, fuse }: Sight) => {
    mesh.visible = glow.mesh.visible = hold !== undefined;
    if (!hold) return;
    const burnt = clamp(1 - fuse!.left / (FUSE.duration / 2), 0, 1);
    material.color.lerpColors(toColor(PALETTE.gold), toColor('#ff2a1a'), burnt);
    mesh.position.copy(ring.spots[hold.seat]).setY(0.06);
    const position = ring.pointOf(hold.seat, 1.8, HALO_BEHIND * SIZE.glow);
    glow.set(0, { position, size: SIZE.glow, colour: material.color });
  };
}
