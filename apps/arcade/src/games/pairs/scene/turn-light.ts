import { smooth } from '@sundown/core';
import {
  BufferGeometry,
  Float32BufferAttribute,
  Group,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  type Object3D,
} from 'three';
import { canvasTexture } from '../../../art/mesh/canvas-texture.ts';
import { toColor } from '../../../art/mesh/colour.ts';
import { roundedRectangle, times } from '../../../art/mesh/patterns.ts';
import { prefersReducedMotion } from '../../../stage/motion.ts';
import { SEAT_COLOURS } from '../../../ui/seat-badge.tsx';
import type { Grid } from '../layout/grid.ts';

/** The frame from the inside out: metres from the edge of the cards, and how opaque it is there. */
const FRAME = [
  { out: -0.3, alpha: 0 },
  { out: 0.03, alpha: 0.4 },
  { out: 0.05, alpha: 1 },
  { out: 0.17, alpha: 1 },
  { out: 0.19, alpha: 0.45 },
  { out: 0.7, alpha: 0 },
];
const RAYS = { count: 14, width: 6.4, period: 24_000 };
const HALF_LIFE = 70;

function frameGeometry({ reach }: Grid) {
  const rings = FRAME.map(({ out }) => roundedRectangle(2 * (reach.x + out), 2 * (reach.z + out), 0.34 + out));
  const { length } = rings[0];
  const strips = times((rings.length - 1) * length, (corner) => {
    const next = corner - (corner % length) + ((corner + 1) % length);
    return [corner, next, next + length, corner, next + length, corner + length];
  });
  const positions = rings.flat().flatMap(([x, z]) => [x, 0.012, z]);
  const colours = FRAME.flatMap(({ alpha }) => times(length, () => [1, 1, 1, alpha]).flat());
  return new BufferGeometry()
    .setIndex(strips.flat())
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('color', new Float32BufferAttribute(colours, 4));
}

const raysTexture = () =>
  canvasTexture(256, 256, (context) => {
    const fade = context.createRadialGradient(128, 128, 0, 128, 128, 128);
    times(8, (_, along) => fade.addColorStop(along, `rgba(255, 255, 255, ${Math.min(1.7 * (1 - along) ** 1.4, 1)})`));
    Object.assign(context, { fillStyle: fade, globalAlpha: 0.5 });
    context.fillRect(0, 0, 256, 256);
    context.globalAlpha = 1;
    times(RAYS.count, (ray) => {
      context.moveTo(128, 128);
      context.arc(128, 128, 128, (2 * Math.PI * ray) / RAYS.count, (2 * Math.PI * (ray + 0.5)) / RAYS.count);
    });
    context.fill();
  });

/** Shows whose turn it is, in that seat's colour: rays behind its chair, and a frame of light round the cards. */
export function createTurnLight() {
  const clear = { transparent: true, depthWrite: false };
  const frame = new Mesh(new BufferGeometry(), new MeshBasicMaterial({ ...clear, vertexColors: true }));
  const rays = new Mesh(
    new PlaneGeometry(RAYS.width, RAYS.width),
    new MeshBasicMaterial({ ...clear, map: raysTexture() }),
  );
  frame.material.color = rays.material.color;
  rays.position.set(0, 1.3, -1);
  const halo = new Group().add(rays);

  return {
    group: new Group().add(frame, halo),

    arrange(grid: Grid) {
      frame.geometry.dispose();
      frame.geometry = frameGeometry(grid);
    },

    /** `turn` gives the seat and its chair. */
    update(turn: { seat: number; chair: Object3D } | undefined, framesCards: boolean, elapsed: number) {
      const share = prefersReducedMotion() || !halo.visible ? 1 : smooth(0, 1, HALF_LIFE, elapsed);
      halo.visible = turn !== undefined;
      frame.visible = halo.visible && framesCards;
      if (!turn) return;
      rays.material.color.lerp(toColor(SEAT_COLOURS[turn.seat]), share);
      halo.position.lerp(turn.chair.position, share);
      halo.rotation.x = turn.chair.rotation.x;
      halo.scale.copy(turn.chair.scale);
      if (!prefersReducedMotion()) rays.rotation.z -= (2 * Math.PI * elapsed) / RAYS.period;
    },
  };
}
