import { PALETTE } from '@sundown/assets/look/palette.ts';
import { BufferGeometry, Group, Mesh, MeshLambertMaterial, ShapeGeometry, type Material } from 'three';
import { Builder } from '../../../art/mesh/builder.ts';
import { canvasTexture } from '../../../art/mesh/canvas-texture.ts';
import { toColor, vary } from '../../../art/mesh/colour.ts';
import { times } from '../../../art/mesh/patterns.ts';
import { random } from '../../../art/mesh/random.ts';
import { toOutline } from '../../../art/mesh/shapes.ts';

/** A table's size in metres: the felt's half width and half depth, and the width of the rail. */
interface TableSize {
  felt: { x: number; z: number };
  rail: number;
}

/** A point on the edge of a felt that reaches from −1 to 1. A `squareness` of 2 makes a circle. */
function onEdge(segment: number, squareness: number) {
  const angle = (segment / SEGMENTS) * 2 * Math.PI;
  const [x, z] = [Math.sin(angle), Math.cos(angle)];
  const radius = (Math.abs(x) ** squareness + Math.abs(z) ** squareness) ** (-1 / squareness);
  return [x * radius, z * radius] as const;
}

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

function drawRail(builder: Builder, { felt, rail }: TableSize, squareness: number, staves: readonly number[]) {
  const onRail = (segment: number, { out, y }: { out: number; y: number }) => {
    const [x, z] = onEdge(segment, squareness);
    return [x * (felt.x + out * rail), y, z * (felt.z + out * rail)] as const;
  };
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
    // The felt casts no shadow, so a bed under it does.
    const bed = [segment + 1, segment].map((corner) => onRail(corner, { out: 1, y: -0.5 }));
    builder.sheet(PALETTE.woodDark, [[0, -0.5, 0], ...bed]);
    const stud = onRail(segment, { out: 0.5, y: 0.31 });
    if (segment % 2) builder.ball(PALETTE.gold, [0.09, 0.06, 0.09], stud, { sides: 6, glow: 0.2 });
  });
}

function createFelt(squareness: number): Mesh {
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
      times(2 * SEGMENTS + 1, (step) => {
        const [x, z] = onEdge(step / 2, squareness);
        context.lineTo(width / 2 + x * (width / 2 - inset), height / 2 + z * (height / 2 - inset));
      });
      context.stroke();
    });
  });
  // A shape's texture coordinates are its own.
  map.repeat.setScalar(0.5);
  map.offset.setScalar(0.5);
  const outline = toOutline(times(SEGMENTS, (segment) => onEdge(segment, squareness)));
  const cloth = new ShapeGeometry(outline).rotateX(-Math.PI / 2);
  return Object.assign(new Mesh(cloth, new MeshLambertMaterial({ map })), { receiveShadow: true });
}

/** A table with its felt at y = 0. It has no size until it is fitted. */
export function createCardTable(material: Material, squareness: number) {
  const staves = times(SEGMENTS / SEGMENTS_A_STAVE, () => random(0.85, 1.1));
  const felt = createFelt(squareness);
  const rail = Object.assign(new Mesh(new BufferGeometry(), material), { castShadow: true, receiveShadow: true });
  return {
    group: new Group().add(felt, rail),
    fit(size: TableSize) {
      felt.scale.set(size.felt.x, 1, size.felt.z);
      rail.geometry.dispose();
      rail.geometry = new Builder().at({}, (builder) => drawRail(builder, size, squareness, staves)).geometry();
    },
  };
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
