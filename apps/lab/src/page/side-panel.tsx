import { HEIGHT, WIDTH } from '../picture/pen.ts';
import { RATES } from '../rig/bench.ts';
import type { Exhibit } from '../rig/exhibit.ts';
import type { Side } from '../rig/lane.ts';

export const SIDE_NAMES = { exact: 'Sundown', naive: 'Per frame' };

/** Naive readings agree only by luck, or before anything has happened. */
const AGREEMENT = { exact: '= Same on every screen', naive: '= Same for now' };

/** One side's three screens, each with its reading, and whether those agree. */
export function SidePanel({ exhibit, side, readings }: { exhibit: Exhibit; side: Side; readings: string[] }) {
  const answers = new Set(readings).size;
  return (
    <div class={`side ${side}`} role="group" aria-label={SIDE_NAMES[side]}>
      <header>
        <h3>{SIDE_NAMES[side]}</h3>
        <p class="verdict">{answers > 1 ? `≠ ${answers} different answers` : AGREEMENT[side]}</p>
        <p class="note">{exhibit[side].note}</p>
      </header>
      {RATES.map((rate, index) => (
        <div class="lane" key={rate}>
          <div class="screen">
            <canvas
              width={WIDTH}
              height={HEIGHT}
              role="img"
              aria-label={`${exhibit.title}, ${SIDE_NAMES[side]}, at ${rate} Hz`}
            />
          </div>
          <p class="reading">
            <span class="rate">{rate} Hz</span>
            <b translate={false}>{readings[index] ?? '–'}</b>
            <span class="measure">{exhibit.measure}</span>
          </p>
        </div>
      ))}
    </div>
  );
}
