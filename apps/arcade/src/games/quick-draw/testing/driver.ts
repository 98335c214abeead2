import { PAUSE, SHOWN } from '@sundown/core';
import { autoplay } from '../../../testing/play.ts';
import { played } from '../../../testing/played.ts';
import { FULL_PRESS, HAND_OVER, STEP } from '../../contract.ts';
import { peopleIn } from '../../game.ts';
import { completeOptions } from '../../options.ts';
import { playersOf } from '../rules/base/base.ts';
import { createAutopilot } from '../rules/bot/autopilot.ts';
import { bossHealthOf } from '../rules/bounty/hunt.ts';
import { POSTERS } from '../rules/bounty/posters.ts';
import { reportingSeats } from '../rules/cues/cue.ts';
import { livesOf } from '../rules/street/street.ts';
import { quickDraw } from './game.ts';

export const optionsFor = (chosen) => ({ ...completeOptions(quickDraw, {}), ...chosen });

export const EVERY_MODE = [
  ['Classic', optionsFor({})],
  ...POSTERS.map(({ id }) => [`Bounty Hunt for ${id}`, optionsFor({ mode: 'bounty', poster: id })]),
  ['Trick Duel for 1', optionsFor({ mode: 'tricks' })],
  ...['1', '2', '4'].map((players) => [`Duel for ${players}`, optionsFor({ mode: 'duel', players })]),
];

/** A whole game by a test player whose reactions vary by 15% and who presses the wrong key 3% of the time. */
export function playAs(reaction, options, seed, skill = {}) {
  const pilot = (simulation) => createAutopilot(simulation, seed, { reaction, variation: 0.15, slips: 0.03, ...skill });
  return autoplay(quickDraw, options, seed, pilot);
}

export const summaryOf = (options, result, speed = 100) =>
  quickDraw.summarise(played(quickDraw, options, result, { speed }));

export const inWords = (phrase) => phrase && quickDraw.messages.phrase(phrase);

/** A game to step through by hand. Each cue is shown `screenLag` ms after its step (a list gives each seat its own), and each event gets its `time`. */
export function drive(chosen = {}, { seed = 1, screenLag = 0, version = quickDraw.rulesVersion, ...given } = {}) {
  const options = optionsFor(chosen);
  const simulation = quickDraw.start(options, seed, { rulesVersion: version, ...given });
  const { state } = simulation;
  const lagOf = (seat) => screenLag[seat] ?? screenLag;
  let pending = [];
  let helper;

  function step() {
    if (simulation.result()) throw new Error('The game is over');
    const time = (game.time += STEP);
    const actions = pending.filter(({ arrives }) => arrives < time).sort((first, second) => first.at - second.at);
    pending = pending.filter(({ arrives }) => arrives >= time);
    const events = simulation.step(helper?.(time) ?? actions, time).map((event) => ({ ...event, time }));
    for (const { id } of events.filter(({ type }) => type === 'cue' && !helper)) {
      for (const player of reportingSeats(state, peopleIn(state.seats)))
        game.send(SHOWN, id, time + lagOf(player), { player });
    }
    game.events.push(...events);
    return events;
  }

  const game = {
    options,
    simulation,
    state,
    /** The figures that tests ask about, of the first seat. */
    status() {
      const [player] = playersOf(state);
      const own = { ledger: state.Player.ledger[player], shots: state.Player.shots[player] };
      const street = state.mode !== 'duel' && { lives: livesOf(state) };
      const bounty = state.mode === 'bounty' && {
        bossHealth: bossHealthOf(state),
        ammunition: state.Gatling.ammunition[state.gatling],
        bottles: state.Gatling.bottles[state.gatling],
      };
      return { ...state.flow, ...own, ...street, ...bounty };
    },
    result: () => simulation.result(),
    time: 0,
    events: [],
    seen: (type) => game.events.filter((event) => event.type === type),

    send(type, value, at, { late = 0, player = 0 } = {}) {
      pending.push({ step: 0, at, player, type, value, arrives: at + late });
    },
    runTo(time) {
      while (game.time <= time && !simulation.result()) step();
    },
    /** Runs to the next event of a type, and returns it. */
    until(type, fits = () => true) {
      for (;;) {
        const found = step().find((event) => event.type === type && fits(event));
        if (found) return found;
      }
    },
    /** These run on until their action has been taken. */
    press(lane, at = game.time, how = {}) {
      game.send(lane, FULL_PRESS, at, how);
      game.runTo(at + (how.late ?? 0));
    },
    release(lane, at = game.time, how = {}) {
      game.send(lane, 0, at, how);
      game.runTo(at + (how.late ?? 0));
    },
    handOver(value, player = 0) {
      game.send(HAND_OVER, value, game.time, { player });
      game.runTo(game.time);
    },
    pause(at = game.time) {
      game.send(PAUSE, 0, at);
      game.runTo(at);
    },

    /** Shoots each of three bandits `reaction` ms after its draw is shown, to the end of the wave. */
    clearWave(reaction) {
      for (;;) {
        for (const event of step()) {
          if (event.type === 'draw') game.send(event.lane, FULL_PRESS, event.time + screenLag + reaction);
          if (event.type === 'end') return event;
        }
      }
    },

    /** Lets a faultless player get as far as the entrance of a round that fits. */
    skipTo(fits) {
      helper = createAutopilot(simulation, seed, { reaction: 200, variation: 0, slips: 0 });
      game.until('gather', () => fits(simulation.state.flow.round));
      helper = undefined;
      game.events = [];
      return game;
    },
  };
  return game;
}

export const duel = (players, how?, more?) => drive({ mode: 'duel', players: String(players), ...more }, how);

/** A Bounty Hunt at the entrance of its first round that `fits`: a kind of round, or a test of one. */
export const hunt = (poster, fits, how?) =>
  drive({ mode: 'bounty', poster }, how).skipTo(typeof fits === 'string' ? ({ kind }) => kind === fits : fits);
