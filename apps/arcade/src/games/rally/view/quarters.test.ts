import { expect, test } from 'vitest';
import { createAutopilotFeed } from '../../../play/autopilot-feed.ts';
import { DETAIL_LAYER } from '../../../stage/quality.ts';
import { rally } from '../testing/game.ts';
import { viewSetup } from '../testing/view-setup.ts';
import { TRACK_PLANS } from '../tracks/index.ts';
import { createChaseCamera } from './camera/chase-camera.ts';
import { splitScreen } from './camera/split-screen.ts';
import { createCircuit } from './circuit.ts';
import { costOf, screenOf } from './testing/film.ts';

const BUDGET = { calls: 120, triangles: 350_000 };
const SCREENS = [screenOf(1920, 1080), screenOf(2560, 1080), screenOf(768, 1024)];
const FRAME = process.env.FULL ? 50 : 400; // ms

/** The dearest frame of a race of four, by the autopilot. Only the full run goes past the first lap. */
function worstOf(track, seed) {
  const setup = viewSetup({ track, players: '4', level: 'hard' });
  const simulation = rally.start(setup.options, seed);
  const { race } = simulation;
  const feed = createAutopilotFeed(simulation, rally.autopilot(simulation, seed));
  feed.start(0);
  const circuit = createCircuit(setup, 4);
  circuit.open(race.track);
  const screens = SCREENS.map((screen) =>
    splitScreen(screen, 4).map((layout, seat) => ({ layout, seat, chase: createChaseCamera(circuit.kartViews[seat]) })),
  );
  const worst = { calls: 0, triangles: 0 };
  const isDone = () => simulation.result() ?? (!process.env.FULL && race.timing.Racer.lap[race.karts()[0]] > 1);
  for (let clock = 0; !isDone(); clock += FRAME) {
    const { events } = feed.frame(clock);
    const frame = { race, events, viewed: setup.shown, alpha: feed.alpha, elapsed: FRAME, clock, isOver: false };
    circuit.update(frame);
    for (const viewports of screens) {
      const costs = viewports.map(({ layout, seat, chase }) => {
        chase.update(frame, layout, FRAME, false);
        // As the stage does at High and Medium. Low draws a part of the same.
        chase.camera.layers.enable(DETAIL_LAYER);
        circuit.prepare(chase.camera, chase.focus, seat, true);
        return costOf([circuit.scene], circuit.scene, chase.camera);
      });
      for (const measure in worst)
        worst[measure] = Math.max(
          worst[measure],
          costs.reduce((sum, cost) => sum + cost[measure], 0),
        );
    }
  }
  return worst;
}

test.each(TRACK_PLANS)('four viewports of $key keep their budget together', { timeout: 300_000 }, ({ key }) => {
  for (const seed of process.env.FULL ? [1, 2, 3] : [1]) {
    const worst = worstOf(key, seed);
    if (process.env.FULL) console.info(key, seed, worst);
    expect(worst.calls).toBeGreaterThan(40);
    expect(worst.calls).toBeLessThanOrEqual(BUDGET.calls);
    expect(worst.triangles).toBeLessThanOrEqual(BUDGET.triangles);
  }
});
