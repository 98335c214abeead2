import { PALETTE } from '@sundown/assets/look/palette.ts';
import { CircleGeometry, Group, Mesh, MeshLambertMaterial, type Material } from 'three';
import { Builder } from '../../../art/mesh/builder.ts';
import { canvasTexture } from '../../../art/mesh/canvas-texture.ts';
import { toColor, vary } from '../../../art/mesh/colour.ts';
import { times } from '../../../art/mesh/patterns.ts';
import { random } from '../../../art/mesh/random.ts';

/** The felt's half length and half width, in metres. */
export const FELT = { long: 8.1, short: 5.7 };

/** The rail from the felt outwards, and the colour of the band that ends at each point. */
const RAIL = [
  { out: -0.1, y: 0, colour: PALETTE.gold },
  { out: -0.06, y: 0.1, colour: PALETTE.gold },
  { out: 0.04, y: 0.1, colour: PALETTE.gold },
  { out: 0.16, y: 0.3, colour: '#7a3a28' },
  { out: 0.85, y: 0.3, colour: '#b0602f' },
  { out: 1.05, y: 0.12, colour: '#8a4429' },
  { out: 1.05, y: -0.6, colour: PALETTE.woodDark },
];
const SEGMENTS = 64;
const SEGMENTS_A_STAVE = 4;

function drawRail(builder: Builder) {
  const onRail = (segment: number, { out, y }: { out: number; y: number }) => {
    const angle = (segment / SEGMENTS) * 2 * Math.PI;
    return [Math.sin(angle) * (FELT.long + out), y, Math.cos(angle) * (FELT.short + out)] as const;
  };
  const staves = times(SEGMENTS / SEGMENTS_A_STAVE, () => random(0.85, 1.1));
  times(SEGMENTS, (segment) => {
    const tone = staves[Math.floor(segment / SEGMENTS_A_STAVE)];
    RAIL.slice(1).forEach((outer, band) => {
      const inner = RAIL[band];
      const corners = [
        onRail(segment, inner),
        onRail(segment, outer),
        onRail(segment + 1, outer),
        onRail(segment + 1, inner),
      ];
      builder.quad(toColor(outer.colour).clone().multiplyScalar(tone), corners);
    });
    const stud = onRail(segment, { out: 0.5, y: 0.31 });
    if (segment % 2) builder.ball(PALETTE.gold, [0.09, 0.06, 0.09], stud, { sides: 6, glow: 0.2 });
  });
}

function createFelt(): Mesh {
  const [width, height] = [1024, 720];
  const map = canvasTexture(width, height, (context) => {
    context.fillStyle = PALETTE.felt;
    context.fillRect(0, 0, width, height);
    times(16_000, (fibre) => {
      context.fillStyle = fibre % 2 ? '#ffffff0a' : '#00202012';
      context.fillRect(random(0, width), random(0, height), 2, 1);
    });
    Object.assign(context, { strokeStyle: '#ffd67a70', lineWidth: 2 });
    [22, 32].forEach((inset, isStitched) => {
      context.setLineDash(isStitched ? [7, 7] : []);
      context.beginPath();
      context.ellipse(width / 2, height / 2, width / 2 - inset, height / 2 - inset, 0, 0, 2 * Math.PI);
      context.stroke();
    });
  });
  const oval = new CircleGeometry(1, SEGMENTS).rotateX(-Math.PI / 2).scale(FELT.long, 1, FELT.short);
  return Object.assign(new Mesh(oval, new MeshLambertMaterial({ map })), { receiveShadow: true });
}

/** An oval table whose length lies along x, with the felt at y = 0. */
export function createCardTable(material: Material): Group {
  const rail = new Builder();
  drawRail(rail);
  // The felt casts no shadow, so a bed under it does.
  rail.cylinder(PALETTE.woodDark, [1, 1, 0.2], [0, -0.5, 0], {
    scale: [FELT.long + 1, 1, FELT.short + 1],
    sides: SEGMENTS,
  });
  return new Group().add(createFelt(), rail.build({ material }));
}

export function createFloor(material: Material): Mesh {
  const builder = new Builder();
  times(44, (board) =>
    times(6, (length) => {
      const position = [(board - 21.5) * 1.3, -2.6, length * 10 - 28 + (board % 3) * 2.5] as const;
      builder.plank(vary('#6e3d3a', 0.25), [1.24, 0.2, 9.94], position);
    }),
  );
  return builder.build({ material, castShadow: false });
}
