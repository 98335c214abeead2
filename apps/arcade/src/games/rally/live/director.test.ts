import { expect, test } from 'vitest';
import { STEP } from '../../contract.ts';
import { kartOf } from '../rules/world/readouts.ts';
import { optionsFor } from '../testing/drive.ts';
import { rally } from '../testing/game.ts';
import { createDirector, SHOT } from './director.ts';

/** Directs a race of the autopilot and five rivals. `each` is called in every step. */
function direct(seed, each) {
  const simulation = rally.start(optionsFor(), seed);
  const pilot = rally.autopilot(simulation, seed);
  const director = createDirector(simulation.race);
  let followed = 0;
  for (let step = 0; !simulation.result(); step++) {
    const time = (step + 1) * STEP;
    const actions = pilot(time).map((command) => ({ ...command, step }));
    const events = simulation.step(actions, time);
    const before = followed;
    followed = director.choose(followed, events, STEP);
    if (each({ race: simulation.race, director, events, time, followed, isCut: followed !== before })) return;
  }
}

test.each(process.env.FULL ? [1, 2, 3] : [1])(
  'in race %i the cuts are calm, several karts are seen, and the winner crosses the line in view',
  (seed) => {
    const cuts = [];
    const seen = new Set();
    let hasSeenWin = false;
    direct(seed, ({ race, events, time, followed, isCut }) => {
      if (isCut) cuts.push(time);
      seen.add(followed);
      const win = events.find(({ type, place }) => type === 'finish' && place === 1);
      if (win) hasSeenWin = win.kart === kartOf(race, followed);
    });
    const shots = cuts.slice(1).map((cut, index) => cut - cuts[index]);
    expect(Math.min(...shots)).toBeGreaterThanOrEqual(SHOT.beforeFinish);
    expect((cuts.at(-1) - cuts[0]) / shots.length).toBeGreaterThan(SHOT.least);
    expect(seen.size).toBeGreaterThanOrEqual(3);
    expect(hasSeenWin).toBe(true);
  },
);

test('a kart that was chosen by hand is left in view for a while', () => {
  let firstCut;
  direct(1, ({ director, time, isCut }) => {
    if (time === STEP) director.standBack();
    if (isCut) firstCut = time;
    return isCut;
  });
  expect(firstCut).toBeGreaterThan(SHOT.byHand);
});
