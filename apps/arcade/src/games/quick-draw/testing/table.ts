import { PAUSE, SHOWN } from '@sundown/core';
import { autoplay } from '../../../testing/play.ts';
import { FULL_PRESS, STEP } from '../../contract.ts';
import { quickDraw } from './game.ts';
import { POSTERS } from '../rules/bounty/posters.ts';
import { createGunhand } from '../rules/gunhand.ts';

export const optionsFor = (chosen) => ({ mode: 'classic', poster: 'bull', players: '1', rival: 'gus', ...chosen });

export const EVERY_MODE = [
  ['Classic', optionsFor({})],
  ...POSTERS.map(({ id }) => [`Bounty Hunt for ${id}`, optionsFor({ mode: 'bounty', poster: id })]),
  ...['1', '2', '4'].map((players) => [`Duel for ${players}`, optionsFor({ mode: 'duel', players })]),
];

/** A whole game by a test player whose reactions vary by 15% and who presses the wrong key 3% of the time. */
export function playAs(reaction, options, seed, skill = {}) {
  const pilot = (simulation) => createGunhand(simulation, seed, { reaction, variation: 0.15, slips: 0.03, ...skill });
  return autoplay(quickDraw, options, seed, pilot);
}

/** A game to step through by hand. Each cue is shown `screenLag` ms after its step, and each event gets its `time`. */
export function sitDown(chosen = {}, { seed = 1, screenLag = 0, version = quickDraw.rulesVersion } = {}) {
  const options = optionsFor(chosen);
  const simulation = quickDraw.start(options, seed, { rulesVersion: version });
  let pending = [];
  let helper;

  function step() {
    if (simulation.result()) throw new Error('The game is over');
    const time = (table.time += STEP);
    const actions = pending.filter(({ arrives }) => arrives < time).sort((first, second) => first.at - second.at);
    pending = pending.filter(({ arrives }) => arrives >= time);
    const events = simulation.step(helper?.(time) ?? actions, time).map((event) => ({ ...event, time }));
    for (const { type, id } of events) if (type === 'cue' && !helper) table.send(SHOWN, id, time + screenLag);
    table.events.push(...events);
    return events;
  }

  const table = {
    options,
    simulation,
    state: simulation.state,
    result: () => simulation.result(),
    time: 0,
    events: [],
    seen: (type) => table.events.filter((event) => event.type === type),

    send(type, value, at, { late = 0, player = 0 } = {}) {
      pending.push({ step: 0, at, player, type, value, arrives: at + late });
    },
    runTo(time) {
      while (table.time <= time && !simulation.result()) step();
    },
    /** Runs to the next event of a type, and returns it. */
    until(type, fits = () => true) {
      for (;;) {
        const found = step().find((event) => event.type === type && fits(event));
        if (found) return found;
      }
    },
    /** These run on until their action has been taken. */
    press(lane, at = table.time, how = {}) {
      table.send(lane, FULL_PRESS, at, how);
      table.runTo(at + (how.late ?? 0));
    },
    release(lane, at = table.time, how = {}) {
      table.send(lane, 0, at, how);
      table.runTo(at + (how.late ?? 0));
    },
    pause(at = table.time) {
      table.send(PAUSE, 0, at);
      table.runTo(at);
    },

    /** Shoots each of three bandits `reaction` ms after its draw is shown, to the end of the wave. */
    clearWave(reaction) {
      for (;;) {
        for (const event of step()) {
          if (event.type === 'draw') table.send(event.lane, FULL_PRESS, event.time + screenLag + reaction);
          if (event.type === 'end') return event;
        }
      }
    },

    /** Lets a faultless player get as far as the entrance of a round that fits. */
    skipTo(fits) {
      helper = createGunhand(simulation, seed, { reaction: 200, variation: 0, slips: 0 });
      table.until('gather', () => fits(simulation.state.round));
      helper = undefined;
      table.events = [];
      return table;
    },
  };
  return table;
}
