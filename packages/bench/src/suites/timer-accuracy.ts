import { CONTENDERS } from '../contenders.ts';
import type { Suite } from '../suite.ts';

const INTERVAL = 70;
const RATES = [20, 30, 60, 144, 240];

function runMinute(name: string, hz: number): string {
  let now = 0;
  let fired = 0;
  let worst = 0;
  const advance = CONTENDERS[name]([INTERVAL], (age) => {
    worst = Math.max(worst, Math.abs(now - age - ++fired * INTERVAL));
  });
  for (let frame = 1; frame <= 60 * hz; frame++) {
    now = (frame * 1000) / hz;
    advance(1000 / hz);
  }
  return `${fired} (${worst < 1e-6 ? '< 1e-6' : worst.toFixed(1)})`;
}

export const run: Suite = () => [
  {
    title: `A ${INTERVAL} ms timer for a minute: times fired, of 857 (and the worst error of the moment, in ms)`,
    rows: [
      ['', ...RATES.map((hz) => `${hz} Hz`)],
      ...Object.keys(CONTENDERS).map((name) => [name, ...RATES.map((hz) => runMinute(name, hz))]),
    ],
  },
];
