import { PALETTE } from '@sundown/assets/look/palette.ts';
import { Group, Mesh, MeshBasicMaterial, PlaneGeometry } from 'three';
import { Builder } from '../../../art/mesh/builder.ts';
import { canvasTexture } from '../../../art/mesh/canvas-texture.ts';
import { mix } from '../../../art/mesh/colour.ts';
import { createHalos } from '../../../art/mesh/halos.ts';
import { mirror, points, times } from '../../../art/mesh/patterns.ts';
import { ORIGIN } from '../../../stage/placement.ts';

const TIN = '#7a2034';
const TANK = points('0.74,0 0.74,0.12 0.66,0.16 0.66,0.42 0.36,0.6 0,0.6');
const GLASS = points('0.34,0 0.5,0.22 0.54,0.5 0.45,0.9 0.28,1.3');
const CAP = points('0.36,0 0.36,0.07 0.22,0.16 0.22,0.3 0.28,0.34 0,0.44');
const SIDE_PIPE = points('0.55,0.4 0.8,0.75 0.76,1.8 0.2,2.2');
const GUARD_WIRE = [
  [0.42, 0.78, 0.12],
  [0.36, 1, 0.42],
  [0, 1.25, 0.57],
  [-0.32, 1.55, 0.4],
  [-0.3, 2, 0.1],
];
/** Metres across the light on the felt. */
const POOL = 9;

/** It is the light, so its shading is painted on. */
function drawLantern(builder: Builder) {
  const sides = 24;
  builder.lathe(({ y }) => mix(TIN, '#ff8a3c', (y / 0.6) ** 3), TANK, ORIGIN, { sides, shade: 1 });
  builder.cylinder(PALETTE.gold, [0.42, 0.34, 0.16], [0, 0.66, 0], { sides });
  builder.lathe(({ y }) => mix('#fff0b8', '#f57a1e', Math.abs(y - 0.45) * 2), GLASS, [0, 0.72, 0], { sides, shade: 0 });
  builder.lathe(({ y }) => mix('#f0603a', TIN, y * 4.5), CAP, [0, 2, 0], { sides, shade: 0.8 });
  builder.ring(PALETTE.gold, [0.24, 0.04], [0, 2.6, 0]);
  mirror((side) => {
    const pipe = SIDE_PIPE.map(([x, y]) => [side * x, y, 0] as const);
    builder.tube(({ x, y }) => mix('#f07a3c', TIN, Math.hypot(x, y - 1.2) ** 6), pipe, [0.075, 0.075], { steps: 12 });
    const wire = GUARD_WIRE.map(([x, y, z]) => [side * x, y, z] as const);
    builder.tube(PALETTE.woodDark, wire, [0.022, 0.022], { steps: 14, sides: 4 });
  });
  builder.halo([0, 1.1, 0], 2.6, '#80400c');
}

/** Painted too, because orange light alone turns green felt lime. */
function createPool() {
  const map = canvasTexture(128, 128, (context) => {
    const glow = context.createRadialGradient(64, 64, 0, 64, 64, 64);
    times(12, (_, along) => glow.addColorStop(along, `rgba(255, 146, 54, ${(1 - along) ** 2.6})`));
    context.fillStyle = glow;
    context.fillRect(0, 0, 128, 128);
  });
  const flat = new PlaneGeometry(POOL, POOL).rotateX(-Math.PI / 2).translate(0, 0.015, 0);
  return new Mesh(flat, new MeshBasicMaterial({ map, transparent: true, depthWrite: false }));
}

export function createLantern() {
  const builder = new Builder().at({ rotation: [-0.15, 0.3, -0.1], scale: 0.95 }, drawLantern);
  const body = builder.build({ material: new MeshBasicMaterial({ vertexColors: true }), castShadow: false });
  const halos = createHalos(builder.halos, { depthTest: false });
  const [halo] = builder.halos;
  const pool = createPool();
  return {
    group: new Group().add(body, pool, halos.mesh),
    /** 1 is its usual light. */
    setBrightness(brightness: number) {
      halos.set(0, { ...halo, size: halo.size * brightness });
      pool.material.opacity = Math.min(0.88 * brightness, 1);
    },
  };
}
