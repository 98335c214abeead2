// The track from above, in metres.
import { PALETTE } from '@sundown/assets/look/palette.ts';
import { toColor } from '../../../../art/mesh/colour.ts';
import { sliceAt, spotAt } from '../../tracks/course.ts';
import type { Flat } from '../../tracks/geometry.ts';
import { routeSpot } from '../../tracks/hazards.ts';
import type { Span } from '../../tracks/plan.ts';
import type { Course, Slice, Spot } from '../../tracks/track.ts';
import { COLOURS } from '../../view/scenery/site/colours.ts';
import { TINTS } from '../icons.tsx';
import type { Sketch } from '../model/sketch.ts';

type Edge = (slice: Slice) => number;

const POINT_SPACING = 4; // m
const CHEVRON_SPACING = 45; // m
/** How far the road's shadow falls for each metre of its height, which shows the hills. */
const SHADOW = 0.7;

export const lineThrough = (points: readonly Flat[]) =>
  `M${points.map(({ x, z }) => `${x.toFixed(1)} ${z.toFixed(1)}`).join('L')}`;

/** Whether the road is so alike at two slices that a straight line will do between them. */
const runsOn = (from: Slice, to: Slice) =>
  Math.abs(from.heading - to.heading) < 0.02 &&
  Math.abs(from.wall - to.wall) + Math.abs(from.halfWidth - to.halfWidth) + Math.abs(from.y - to.y) / 8 < 0.3;

function edgeOf(road: Course, { from, to }: Span, edge: Edge) {
  const count = Math.max(1, Math.ceil((to - from) / POINT_SPACING));
  const points: Spot[] = [];
  let last: Slice | undefined;
  for (let index = 0; index <= count; index++) {
    const distance = from + ((to - from) * index) / count;
    const slice = sliceAt(road, distance);
    if (index < count && last && runsOn(last, slice) && runsOn(last, sliceAt(road, distance + POINT_SPACING))) continue;
    points.push(spotAt(road, distance, edge(slice)));
    last = slice;
  }
  return points;
}

export function Ground({ sketch: { design, road, bridges, hazards } }: { sketch: Sketch }) {
  const colours = COLOURS[design.look.theme];
  const lap = { from: 0, to: road.length };
  const strip = (span: Span, right: Edge, left: Edge = (slice) => -right(slice)) =>
    `${lineThrough([...edgeOf(road, span, left), ...edgeOf(road, span, right).reverse()])}Z`;
  const strips = (spans: readonly Span[], right: Edge) => spans.map((span) => strip(span, right)).join('');
  const beyondWall = (metres: number) => (slice: Slice) => slice.wall + metres;
  const paved: Edge = ({ halfWidth }) => halfWidth;

  const deck = (spans: readonly Span[]) => (
    <>
      <path d={strips(spans, beyondWall(1.2))} fill={PALETTE.ink} />
      <path d={strips(spans, beyondWall(0))} fill={colours.kerb[0]} />
      <path d={strips(spans, paved)} fill={colours.road[0]} />
    </>
  );
  const chevrons = Array.from({ length: Math.floor(road.length / CHEVRON_SPACING) }, (_, index) => {
    const distance = (index + 0.5) * CHEVRON_SPACING;
    return lineThrough([spotAt(road, distance, -2.5), spotAt(road, distance + 2.5), spotAt(road, distance, 2.5)]);
  });
  const drops = design.ledges.flatMap((ledge) =>
    (ledge.side ? [ledge.side] : [-1, 1]).map((side) =>
      strip(
        ledge,
        ({ wall }) => side * (wall + 9),
        ({ wall }) => side * wall,
      ),
    ),
  );
  const gorges = design.jumps.flatMap(({ to, gap }) => (gap ? [{ from: to, to: to + gap }] : []));
  const ways = hazards.map((hazard) =>
    lineThrough(Array.from({ length: 17 }, (_, index) => routeSpot(road, hazard, (hazard.length * index) / 16))),
  );
  const shadow = edgeOf(road, lap, () => 0).map(({ x, y, z }) => ({ x: x + y * SHADOW, z: z + y * SHADOW }));
  const startLine = (distance: number) =>
    lineThrough([-1, 1].map((side) => spotAt(road, distance, side * road.slices[0].halfWidth)));

  return (
    <>
      <path d={lineThrough(shadow)} stroke={PALETTE.ink} stroke-width={2 * road.slices[0].wall} opacity="0.25" />
      <path d={strips(design.look.towns, beyondWall(12))} fill={PALETTE.wood} opacity="0.6" />
      <path d={strips(design.look.tunnels, beyondWall(7))} fill={toColor(colours.stone.dark).getStyle()} />
      <path d={drops.join('')} fill={PALETTE.plum} />
      {design.forks.map(({ from, to, width, risk }, index) => {
        const lane = lineThrough([spotAt(road, from), spotAt(road, to)]);
        return (
          <g key={index}>
            <path
              d={lane}
              stroke={risk === 'drop' ? PALETTE.plum : PALETTE.ink}
              stroke-width={width + (risk === 'drop' ? 12 : 2.4)}
            />
            <path d={lane} stroke={risk === 'sand' ? TINTS.sand : PALETTE.woodPale} stroke-width={width} />
          </g>
        );
      })}
      {deck([lap])}
      {deck(bridges)}
      <path d={chevrons.join('')} stroke={PALETTE.cream} stroke-width="1" opacity="0.6" />
      {design.patches.map((patch, index) => (
        <path
          key={index}
          d={strip(
            patch,
            () => patch.right,
            () => patch.left,
          )}
          fill={TINTS[patch.surface]}
        />
      ))}
      <path d={strips(design.jumps, beyondWall(0))} fill={PALETTE.violet} />
      <path d={strips(gorges, beyondWall(10))} fill={PALETTE.ink} />
      <path d={strips(design.look.tunnels, beyondWall(0))} fill={PALETTE.ink} opacity="0.4" />
      <path
        d={strips(
          design.crates.map((row) => ({ from: row - 1, to: row + 1 })),
          paved,
        )}
        fill={TINTS.crates}
      />
      <path d={ways.join('')} stroke={PALETTE.red} stroke-width="3" stroke-dasharray="5 3" />
      <path d={startLine(0)} stroke={PALETTE.white} stroke-width="5" />
      <path d={startLine(-1.25)} stroke={PALETTE.ink} stroke-width="2.5" stroke-dasharray="2.5" />
      <path
        d={startLine(1.25)}
        stroke={PALETTE.ink}
        stroke-width="2.5"
        stroke-dasharray="2.5"
        stroke-dashoffset="2.5"
      />
    </>
  );
}
