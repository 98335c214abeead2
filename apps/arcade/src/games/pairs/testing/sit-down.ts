import { FULL_PRESS, STEP } from '../../contract.ts';
import { Act } from '../rules/controls.ts';
import { stateOf } from '../rules/readouts.ts';
import { startPairs } from '../rules/simulation.ts';

export const optionsWith = (chosen = {}) => ({
  mode: 'solo',
  size: 'normal',
  seat1: 'person',
  seat2: 'gambler',
  seat3: 'empty',
  seat4: 'empty',
  ...chosen,
});

/** The places of each pair's two cards. */
export function pairsOn({ cards, Card }) {
  const faces = cards.map((card) => Card.face[card]);
  return [...new Set(faces)].map((face) => [faces.indexOf(face), faces.lastIndexOf(face)]);
}

/** A game driven by play times, by a player who knows where every card lies. */
export function sitDown(chosen = {}, seed = 1, rulesVersion?) {
  const options = optionsWith(chosen);
  const simulation = startPairs(options, seed, rulesVersion);
  const { table } = simulation;
  const pairs = pairsOn(table);
  const events = [];
  let steps = 0;

  const step = (actions = []) => events.push(...simulation.step(actions, ++steps * STEP));

  /** Runs every step that ends by `time`. */
  function runTo(time) {
    while ((steps + 1) * STEP <= time) step();
  }
  function act(type, value, at, late = 0) {
    runTo(at + late);
    step([{ step: steps, at, player: 0, type, value }]);
  }
  const pick = (place, at, late) => act(Act.pick, place, at, late);

  /** Turns two cards, the second at `at`, and the first 100 ms before unless `from` says when. */
  function move([first, second], at, from = at - 100) {
    pick(first, from);
    pick(second, at);
  }

  return {
    options,
    simulation,
    table,
    pairs,
    events,
    runTo,
    pick,
    move,
    peek: (at, late) => act(Act.peek, FULL_PRESS, at, late),
    /** Finds the next pair. */
    match: (at, from) => move(pairs[table.found], at, from),
    /** Turns cards of the last two pairs, other ones each time, so that none is still up from the miss before. */
    miss: (at, from) => move([pairs.at(-1)[table.moves % 2], pairs.at(-2)[table.moves % 2]], at, from),
    placesThatAre: (...states) =>
      table.cards.flatMap((card, place) => (states.includes(stateOf(table, card)) ? [place] : [])),
  };
}

export const linesOf = (result) => Object.fromEntries(result.breakdown.map(({ line, points }) => [line, points]));
