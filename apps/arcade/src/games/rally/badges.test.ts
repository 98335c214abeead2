import { expect, it } from 'vitest';
import { badgesOf } from '../../testing/badges.ts';
import { autoplay } from '../../testing/play.ts';
import { drive, DRIVERS, optionsFor } from './testing/drive.ts';
import { rally } from './testing/game.ts';
import { stage } from './testing/stage.ts';

/** A cup whose races are all decided on the line, or all given up. */
function cupOf(chosen, { retires }) {
  const scene = stage(chosen);
  const { simulation } = scene;
  while (!simulation.result()) {
    const { race } = simulation;
    scene.runUntil(() => race.state.time >= 0);
    race.karts().forEach((kart, index) => scene.put(kart, 3 * race.track.length - 1 - 3 * index, { speed: 28 }));
    if (retires) scene.tap('retire');
    scene.runUntil(() => simulation.state.phase !== 'racing');
    scene.tap('goOn');
    scene.run(8);
  }
  return simulation.result();
}

const CUP = optionsFor({ mode: 'cup', level: 'hard' });

it('every badge can be earned', () => {
  const { earned, all, finish } = badgesOf(rally);
  const trial = optionsFor({ mode: 'trial' });
  finish(trial, drive(DRIVERS.drifter, trial).result);
  finish(CUP, cupOf(CUP, { retires: false }));
  for (let seed = 1; seed <= 10 && earned.size < all.size; seed++) {
    const { result } = autoplay(rally, optionsFor(), seed);
    // The same race over and over, for the badges that count laps and the like.
    for (let again = 0; again < 34; again++) finish(optionsFor(), result);
  }
  expect(earned).toEqual(all);
});

it('giving up earns none', () => {
  const { earned, finish } = badgesOf(rally);
  const result = cupOf(CUP, { retires: true });
  for (let again = 0; again < 100; again++) finish(CUP, result);
  expect([...earned]).toEqual([]);
});
