import { PALETTE } from '@sundown/assets/look/palette.ts';
import { isWithin } from '../../tracks/course.ts';
import type { Flat } from '../../tracks/geometry.ts';
import { routeSpot } from '../../tracks/hazards.ts';
import type { Patch, Span } from '../../tracks/plan.ts';
import type { Hazard, Layout } from '../../tracks/track.ts';
import { COLOURS } from '../../view/scenery/site/colours.ts';
import { useSketch } from './sketch.ts';

/** The picture is 120 by 80. A track is drawn true to shape, and turned if it then comes out larger. */
const FRAME = { width: 120, height: 80, margin: 9 };
const ROAD = 4.4;
const OUTLINE = 2.4;

const PATCHES: Record<Patch['surface'], string> = {
  sand: '#e8b46a',
  dash: PALETTE.gold,
  mud: '#6b4226',
  water: '#3fb4e0',
};

type Draw = (points: readonly Flat[]) => string;

function fit(corners: readonly Flat[]): Draw {
  const [across, down] = (['x', 'z'] as const).map((axis) => {
    const values = corners.map((corner) => corner[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, size: Math.max(1, most - least) };
  });
  const isTurned = down.size > across.size;
  const [long, short] = isTurned ? [down, across] : [across, down];
  const scale = Math.min((FRAME.width - 2 * FRAME.margin) / long.size, (FRAME.height - 2 * FRAME.margin) / short.size);
  const place = ({ x, z }: Flat) => {
    const [right, below] = [x - across.middle, z - down.middle];
    return (isTurned ? [-below, right] : [right, below]).map((value) => (value * scale).toFixed(1)).join(' ');
  };
  return (points) => `M${points.map(place).join('L')}`;
}

const wayOf = (layout: Layout, hazard: Hazard) =>
  Array.from({ length: 9 }, (_, index) => routeSpot(layout, hazard, (hazard.length * index) / 8));

function Road({ layout }: { layout: Layout }) {
  const { plan, slices, forks, gorges, bridges, hazards } = layout;
  const draw = fit(slices);
  const along = (span: Span) => draw(slices.filter(({ distance }) => isWithin(span, distance, 2)));
  const lap = `${draw(slices.filter((_, index) => index % 3 === 0))}Z`;
  const lanes = forks.map(({ start, end }) => draw([start, end])).join('');
  const decks = bridges.map(along).join('');
  return (
    <>
      <path d={lanes} stroke={PALETTE.ink} stroke-width={ROAD / 2 + OUTLINE} />
      <path d={lap} stroke={PALETTE.ink} stroke-width={ROAD + OUTLINE} />
      <path d={lanes} stroke={PALETTE.orange} stroke-width={ROAD / 2} />
      <path d={lap} stroke={PALETTE.cream} stroke-width={ROAD} />
      <path d={decks} stroke={PALETTE.ink} stroke-width={ROAD + OUTLINE} />
      <path d={decks} stroke={PALETTE.cream} stroke-width={ROAD} stroke-linecap="square" />
      {plan.patches.map((patch, index) => (
        <path key={index} d={along(patch)} stroke={PATCHES[patch.surface]} stroke-width={ROAD} />
      ))}
      <path d={gorges.map(along).join('')} stroke={PALETTE.ink} stroke-width={ROAD + 2 * OUTLINE} />
      <path
        d={hazards.map((hazard) => draw(wayOf(layout, hazard))).join('')}
        stroke={PALETTE.red}
        stroke-width="2"
        stroke-dasharray="2.2 1.2"
      />
      <path d={draw([slices[0], slices[0]])} stroke={PALETTE.ink} stroke-width="9" stroke-linecap="round" />
      <path d={draw([slices[0], slices[0]])} stroke={PALETTE.teal} stroke-width="6" stroke-linecap="round" />
    </>
  );
}

/** A player's track from above, on the ground of its look. One with faults shows only the line through its corners. */
export function TrackMap({ code, isMirrored }: { code: string; isMirrored?: boolean }) {
  const { plan, layout } = useSketch(code, isMirrored);
  const ground = plan && COLOURS[plan.look.theme].ground;
  const { width, height } = FRAME;
  return (
    <svg
      class="track-plan"
      viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
      style={{ background: ground?.sand }}
      aria-hidden="true"
    >
      <path d="M-60 12Q-36-8-12 16T60 4V40H-60ZM18-40Q26-18 60-24V-40Z" fill={ground?.blotch} />
      {layout ? (
        <Road layout={layout} />
      ) : (
        plan && (
          <path
            d={`${fit(plan.corners)(plan.corners)}Z`}
            stroke={PALETTE.ink}
            stroke-width="2"
            stroke-dasharray="4 3"
          />
        )
      )}
    </svg>
  );
}
