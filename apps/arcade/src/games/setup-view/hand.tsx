import { PALETTE } from '@sundown/assets/look/palette.ts';
import { Line } from './marks.tsx';

/** What to do with one's button. */
export type Gesture = 'press' | 'hold' | 'release';

const HAND = 'M-4.5 0a4.5 4.5 0 0 0 9 0V-11q4 2 6-2q5 1 5.5-4q4-1 3.5-6q0-8-5-12H-4q-4 5-8.5 9q-3 4 0 6q4 1 8-3Z';

/** A finger on a big button, which is green when it is time to press. */
export function Hand({ gesture }: { gesture: Gesture }) {
  const [top, side] = gesture === 'release' ? ['#f0503f', '#a8283c'] : ['#5fe8a8', '#1fa57c'];
  return (
    <svg class={`hand ${gesture}`} viewBox="-30 -52 60 70" aria-hidden="true">
      <path d="M-23 3v5a23 9 0 0 0 46 0V3Z" fill={PALETTE.iron} />
      <ellipse cy="3" rx="23" ry="9" fill={PALETTE.steel} />
      <path d="M-16-2v4a16 6 0 0 0 32 0v-4Z" fill={side} />
      <g class="cap">
        <path d="M-16-5v4a16 6 0 0 0 32 0v-4Z" fill={side} stroke="none" />
        <path d="M-16-5v4M16-5v4" />
        <ellipse cy="-5" rx="16" ry="6" fill={top} />
      </g>
      {gesture !== 'release' && (
        <g class="rays">
          <Line d="M-21-9l-5-3M-14-14l-3-5M21-9l5-3" colour={PALETTE.gold} />
        </g>
      )}
      <g class="finger">
        <path d={HAND} fill={PALETTE.white} />
        <path d="M4.5-11v-6M10.5-13v-5M16-17v-3" />
        <rect x="-7" y="-42" width="24" height="8" rx="3" fill={PALETTE.blue} />
      </g>
    </svg>
  );
}
