import { expect, test, vi } from 'vitest';
import { EXHIBITS } from '../exhibits/catalogue.ts';
import { Bench } from '../rig/bench.ts';
import { show } from './screen.ts';

const refuseNegative = (...radii) => Math.min(...radii) < 0 && expect.fail(`A radius of ${radii.join()}`);

vi.stubGlobal(
  'Path2D',
  class {
    moveTo() {}
    lineTo() {}
    arc = (_x, _y, radius) => refuseNegative(radius);
    ellipse = (_x, _y, across, down) => refuseNegative(across, down);
    roundRect = (...sizes) => refuseNegative(sizes.at(-1));
  },
);

/** A canvas that throws where a real one does, and on lettering that is no number. */
function strictCanvas() {
  const finite = (...numbers) => {
    if (!numbers.every(Number.isFinite)) throw new TypeError(`Not finite: ${numbers.join()}`);
    return { addColorStop() {} };
  };
  const checks = {
    createLinearGradient: finite,
    fillText: (text) => /NaN|Infinity|undefined/.test(text) && expect.fail(text),
  };
  const ignore = () => {};
  const context = new Proxy(checks, { get: (target, name) => target[name] ?? ignore });
  return { width: 400, height: 104, getContext: () => context };
}

test.each(EXHIBITS)('$title can be drawn from a restart on, whatever is pressed first', (exhibit) => {
  const canvas = strictCanvas();
  const pokes = exhibit.controls.flatMap(({ command, release, value }) =>
    [command, release ?? command].map((name) => (bench) => bench.poke(name, value)),
  );
  for (const act of [() => {}, (bench) => bench.hitch(), ...pokes]) {
    const bench = new Bench(exhibit);
    act(bench);
    for (const dt of [0, 1, 16, 100, 400, 3000]) {
      bench.advance(dt);
      for (const lane of bench.lanes) {
        expect(() => show(canvas, exhibit, lane)).not.toThrow();
        expect(lane.reading).not.toMatch(/NaN|Infinity|undefined/);
      }
    }
  }
});
