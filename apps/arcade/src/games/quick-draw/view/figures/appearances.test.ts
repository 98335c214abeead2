import { expect, test } from 'vitest';
import { autoplay } from '../../../../testing/play.ts';
import { readoutOf } from '../../hud/readout.ts';
import { drive, EVERY_MODE } from '../../testing/driver.ts';
import { quickDraw } from '../../testing/game.ts';
import { appearancesOf } from './appearances.ts';
import { costumesFor } from './costumes.ts';

test.each(EVERY_MODE)('in %s, everyone in the scene has a costume of their own, and keeps it', (_, options) => {
  const costumes = [...costumesFor({ options, seats: quickDraw.seats(options), own: 0, outfit: {} }).keys()];
  const worn = new Map();
  autoplay(quickDraw, options, 4, (simulation, seed) => {
    const pilot = quickDraw.autopilot(simulation, seed);
    return (time) => {
      const appearances = simulation.state.events.length > 0 ? appearancesOf(simulation.state) : [];
      for (const { key, costume } of appearances) {
        expect(costumes).toContain(costume);
        expect(appearances.filter((appearance) => appearance.costume === costume)).toHaveLength(1);
        expect(costume).toBe(worn.get(key) ?? costume);
        worn.set(key, costume);
      }
      return pilot(time);
    };
  });
  expect(worn.size).toBeGreaterThan(1);
});

test('in Classic, nothing in the scene or in the HUD changes between the start and the draw', () => {
  const game = drive();
  const picture = () =>
    JSON.stringify([appearancesOf(game.state), readoutOf(game.state, { speed: 100, nameOf: String })]);
  game.until('start');
  const pictures = new Set();
  for (; game.seen('draw').length === 0; game.runTo(game.time)) pictures.add(picture());
  expect(pictures.size).toBe(1);
  expect(pictures).not.toContain(picture());
});
