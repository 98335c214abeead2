import { ease, tween, type Easing } from '@sundown/core';
import { useRef, useState } from 'preact/hooks';
import { useFrames, useOnScreen } from './use-frames.ts';

const DURATION = 1400;
const LOOP = 2200;
const SEGMENTS = 80;

const pointAt = (elapsed: number, curve: Easing) => [
  tween(elapsed, { duration: DURATION, from: 10, to: 90 }),
  tween(elapsed, { duration: DURATION, from: 62, to: 24, ease: curve }),
];

const CURVES = Object.entries(ease).map(([name, curve]) => ({
  name,
  curve,
  points: Array.from({ length: SEGMENTS + 1 }, (_, index) => pointAt((index / SEGMENTS) * DURATION, curve)).join(' '),
}));

/** Every named curve, each with a bead that `tween` moves along it. */
export function Curves({ isPaused }: { isPaused: boolean }) {
  const list = useRef<HTMLUListElement>(null);
  const [elapsed, setElapsed] = useState(DURATION / 2);
  useFrames(useOnScreen(list) && !isPaused, (dt) => setElapsed((before) => (before + dt) % LOOP));

  return (
    <ul class="curves" ref={list} aria-label="The named easing curves">
      {CURVES.map(({ name, curve, points }) => {
        const [x, y] = pointAt(elapsed, curve);
        return (
          <li key={name}>
            <svg viewBox="0 0 100 78" aria-hidden="true">
              <path d="M10 24H90M10 62H90" />
              <polyline points={points} />
              <circle cx={x} cy={y} r="5" />
            </svg>
            {name}
          </li>
        );
      })}
    </ul>
  );
}
