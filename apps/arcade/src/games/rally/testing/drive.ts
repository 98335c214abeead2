import { autoplay } from '../../../testing/play.ts';
import { FULL_PRESS } from '../../contract.ts';
import { ActionType } from '../rules/world/controls.ts';
import { createGoodDriver, createNovice, sightOf } from './drivers.ts';
import { gameOn } from './game.ts';

export const DRIVERS = {
  novice: createNovice,
  plain: (track) => createGoodDriver(track, { drifts: false }),
  drifter: (track) => createGoodDriver(track, { drifts: true }),
};

export function optionsFor(chosen = {}) {
  return {
    mode: 'race',
    players: '1',
    track: 'red-canyon',
    kart: 'mustang',
    kart2: 'bison',
    level: 'normal',
    ...chosen,
  };
}

/** Turns a driver's keys into the commands that a keyboard would send. Call the result as often as it may look. */
export function keyboardFor(simulation, createDriver, player = 0) {
  const { race } = simulation;
  const driver = createDriver(race.track);
  let down;
  return () => {
    const keys = driver(sightOf(race, race.karts()[player]));
    const first = down || 'accelerate' in keys ? [] : [{ player, type: ActionType.autoAccelerate, value: 1 }];
    const changed = Object.keys(keys).filter((key) => keys[key] !== (down?.[key] ?? false));
    down = keys;
    return [...first, ...changed.map((key) => ({ player, type: ActionType[key], value: keys[key] ? FULL_PRESS : 0 }))];
  };
}

/** A key can change about thirty times a second, and no faster. */
export const LOOK_EVERY = 32;

/** Plays one race to its end with a test driver. `you` is its row of the results. */
export function drive(createDriver, chosen, seed = 1, plan?) {
  const played = autoplay(gameOn(plan), optionsFor(chosen), seed, (simulation) => {
    const look = keyboardFor(simulation, createDriver);
    return (time) => (time % LOOK_EVERY === 0 ? look().map((command) => ({ ...command, at: time - 1 })) : []);
  });
  return { ...played, you: played.result.races[0].rows.find(({ character }) => character === 'sheriff') };
}
