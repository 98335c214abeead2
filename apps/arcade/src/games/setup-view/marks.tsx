// What a how-to's panels are drawn with. A panel is 100 units wide and 130 high, and each mark is placed by its middle.
import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { ComponentChildren } from 'preact';
import { starPoints } from '../../art/mesh/patterns.ts';
import type { Photo } from './photo.ts';

interface Place {
  x: number;
  y: number;
  /** Degrees clockwise. */
  turn?: number;
  /** A gentle loop, from how-to.css. */
  motion?: 'bob' | 'pulse' | 'rock' | 'close' | 'sweep';
}

export function At({ x, y, turn = 0, motion, children }: Place & { children: ComponentChildren }) {
  return (
    <g transform={`translate(${x} ${y}) rotate(${turn})`}>
      <g class={motion}>{children}</g>
    </g>
  );
}

export function Cutout({ of: photo, size, ...place }: Place & { of: Photo; size: number }) {
  return (
    <At {...place}>
      <image href={photo()} x={-size / 2} y={-size / 2} width={size} height={size} />
    </At>
  );
}

/** A cutout of somebody `standing`, placed by the feet, with a shadow. */
export function Figure({ of: photo, x, y, size, motion }: Place & { of: Photo; size: number }) {
  return (
    <>
      <ellipse class="shadow" cx={x} cy={y} rx={size * 0.22} ry={size * 0.045} />
      <Cutout of={photo} x={x} y={y - size * 0.39} size={size} motion={motion} />
    </>
  );
}

/** A light line on a dark one, which shows against anything. */
export function Line({ d, colour = PALETTE.cream, width = 2.4, dashes }: LineProps) {
  return (
    <g fill="none" stroke-dasharray={dashes}>
      <path d={d} stroke-width={width + 2.4} />
      <path d={d} stroke={colour} stroke-width={width} />
    </g>
  );
}

interface LineProps {
  d: string;
  colour?: string;
  width?: number;
  dashes?: string;
}

export const circle = (radius: number) =>
  `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

export function Sights({ size, ...place }: Place & { size: number }) {
  const [from, length] = [size * 0.7, size * 0.6];
  const hairs = [-1, 1].map((side) => `M${side * from} 0h${side * length}M0 ${side * from}v${side * length}`);
  return (
    <At {...place}>
      <Line d={circle(size) + hairs.join('')} colour={PALETTE.gold} width={2} />
    </At>
  );
}

/** An arrow's head, which points right until it is turned. A `Line` is its shaft. */
export function Arrowhead(place: Place) {
  return (
    <At {...place}>
      <path d="M-3-6.5L7 0L-3 6.5Z" fill={PALETTE.cream} />
    </At>
  );
}

interface BurstProps extends Place {
  size: number;
  colour?: string;
  spikes?: number;
  /** How deep the notches are, from 0 to 1. */
  depth?: number;
}

export function Burst({ size, colour = PALETTE.gold, spikes = 10, depth = 0.35, ...place }: BurstProps) {
  return (
    <At {...place}>
      <polygon
        points={starPoints(spikes, size, size * (1 - depth))
          .map(([x, y]) => [x, -y])
          .join(' ')}
        fill={colour}
      />
    </At>
  );
}

export const Twinkle = (props: Omit<BurstProps, 'spikes' | 'depth'>) => (
  <Burst colour={PALETTE.flash} motion="pulse" {...props} spikes={4} depth={0.6} />
);

interface ShoutProps extends Place {
  size: number;
  colour?: string;
  /** Squeezes or stretches a word to this width, whatever its language. */
  width?: number;
  children: string;
}

export function Shout({ size, colour = PALETTE.gold, width, children, ...place }: ShoutProps) {
  return (
    <At {...place}>
      <text y={size * 0.35} font-size={size} fill={colour} textLength={width} lengthAdjust="spacingAndGlyphs">
        {children}
      </text>
    </At>
  );
}

/** Mesas on the horizon, and the ground from `y` down. */
export function Desert({ y, rock, ground }: { y: number; rock: string; ground: string }) {
  return (
    <g transform={`translate(0 ${y})`} stroke="none">
      <path d="M0 1V-19H9L12-9H16L20-3H37L40-12H49L53-3H68L72-10H75L78-25H93L96-13H100V1Z" fill={rock} />
      <path d="M0 0Q50-5 100 0V130H0Z" fill={ground} />
    </g>
  );
}
