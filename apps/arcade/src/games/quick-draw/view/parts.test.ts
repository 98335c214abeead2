import { expect, test } from 'vitest';
import { autoplay } from '../../../testing/play.ts';
import { readoutOf } from '../hud/readout.ts';
import { quickDraw } from '../testing/game.ts';
import { EVERY_MODE, sitDown } from '../testing/table.ts';
import { partsOf } from './parts.ts';
import { costumesFor } from './wardrobe.ts';

test.each(EVERY_MODE)('in %s, everyone on stage has a costume of their own, and keeps it', (_, options) => {
  const wardrobe = costumesFor(options);
  const worn = new Map();
  autoplay(quickDraw, options, 4, (simulation, seed) => {
    const pilot = quickDraw.autopilot(simulation, seed);
    return (time) => {
      const parts = simulation.state.events.length > 0 ? partsOf(simulation.state) : [];
      for (const { key, costume } of parts) {
        expect(wardrobe).toContain(costume);
        expect(parts.filter((part) => part.costume === costume)).toHaveLength(1);
        expect(costume).toBe(worn.get(key) ?? costume);
        worn.set(key, costume);
      }
      return pilot(time);
    };
  });
  expect(worn.size).toBeGreaterThan(1);
});

test.each([
  ['classic', 'draw'],
  ['duel', 'signal'],
])('in %s, nothing on stage or in the HUD changes between the start and the %s', (mode, cue) => {
  const table = sitDown({ mode });
  const picture = () => JSON.stringify([partsOf(table.state), readoutOf(table.state, 100)]);
  table.until('start');
  const pictures = new Set();
  for (; table.seen(cue).length === 0; table.runTo(table.time)) pictures.add(picture());
  expect(pictures.size).toBe(1);
  expect(pictures).not.toContain(picture());
});
