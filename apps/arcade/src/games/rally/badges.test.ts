import { achievementProgress } from '@sundown/core';
import { expect, it } from 'vitest';
import { autoplay } from '../../testing/play.ts';
import { BADGES } from './badges.ts';
import { rally } from './testing/game.ts';
import { drive, DRIVERS, optionsFor } from './testing/drive.ts';
import { stage } from './testing/stage.ts';

/** The badges that playing this same game `times` times would earn. */
function earned(chosen, result, times = 1) {
  const options = optionsFor(chosen);
  const { stats } = rally.summarise(options, result);
  const totals = Object.fromEntries(Object.entries(stats).map(([name, value]) => [`total.${name}`, value * times]));
  const applies = ({ when = {} }) => Object.entries(when).every(([key, value]) => options[key] === value);
  return BADGES.filter((badge) => applies(badge) && achievementProgress(badge, { ...stats, ...totals }) === 1).map(
    ({ id }) => id,
  );
}

/** A cup whose races are all decided on the line, or all given up. */
function cupOf(chosen, { retires }) {
  const scene = stage(chosen);
  const { simulation } = scene;
  while (!simulation.result()) {
    const { race } = simulation;
    scene.runUntil(() => race.time >= 0);
    race.karts.forEach((kart, index) => scene.put(kart, 3 * race.track.length - 1 - 3 * index, { speed: 28 }));
    if (retires) scene.tap('retire');
    scene.runUntil(() => simulation.phase !== 'racing');
    scene.tap('goOn');
    scene.run(8);
  }
  return simulation.result();
}

it('every badge can be earned', () => {
  const trial = { mode: 'trial' };
  const cup = { mode: 'cup', level: 'hard' };
  const found = new Set([
    ...earned(trial, drive(DRIVERS.drifter, trial).result),
    ...earned(cup, cupOf(cup, { retires: false })),
  ]);
  for (let seed = 1; seed <= 10 && found.size < BADGES.length; seed++) {
    for (const id of earned({}, autoplay(rally, optionsFor(), seed).result, 34)) found.add(id);
  }
  expect(found).toEqual(new Set(BADGES.map(({ id }) => id)));
});

it('giving up earns none', () => {
  const cup = { mode: 'cup', level: 'hard' };
  expect(earned(cup, cupOf(cup, { retires: true }), 100)).toEqual([]);
});
