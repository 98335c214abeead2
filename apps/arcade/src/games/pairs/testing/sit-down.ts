import { FULL_PRESS, HAND_OVER, STEP } from '../../contract.ts';
import { ActionType } from '../rules/actions.ts';
import { stateOf } from '../rules/readouts.ts';
import { cardsOn, turnOf } from '../rules/table.ts';
import { pairs as game } from './game.ts';

export const optionsWith = (chosen = {}) => ({
  mode: 'solo',
  size: 'normal',
  seat1: 'person',
  seat2: 'gambler',
  seat3: 'empty',
  seat4: 'empty',
  seat5: 'empty',
  seat6: 'empty',
  opener: 'first',
  ...chosen,
});

/** The places of each pair's two cards. */
export function pairsOn(table) {
  const faces = cardsOn(table).map((card) => table.Card.face[card]);
  return [...new Set(faces)].map((face) => [faces.indexOf(face), faces.lastIndexOf(face)]);
}

/** A game driven by play times, by a player who knows where every card lies. It presses for the seat to move. */
export function sitDown(chosen = {}, seed = 1, given = {}) {
  const options = optionsWith(chosen);
  const simulation = game.start(options, seed, given);
  const { table } = simulation;
  const pairs = pairsOn(table);
  const events = [];
  let steps = 0;

  const step = (actions = []) => events.push(...simulation.step(actions, ++steps * STEP));

  /** Runs every step that ends by `time`. */
  function runTo(time) {
    while ((steps + 1) * STEP <= time) step();
  }
  function act(type, value, at, late = 0, player?) {
    runTo(at + late);
    step([{ step: steps, at, player: player ?? turnOf(table), type, value }]);
  }
  const pick = (place, at, late, player) => act(ActionType.pick, place, at, late, player);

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
    handOver: (seat, at, late) => act(HAND_OVER, 1, at, late, seat),
    handBack: (seat, at, late) => act(HAND_OVER, 0, at, late, seat),
    peek: (at, late) => act(ActionType.peek, FULL_PRESS, at, late),
    /** Finds the next pair. */
    match: (at, from) => move(pairs[table.state.found], at, from),
    /** Turns cards of the last two pairs, other ones each time, so that none is still up from the miss before. */
    miss: (at, from) => move([pairs.at(-1)[table.state.moves % 2], pairs.at(-2)[table.state.moves % 2]], at, from),
    placesThatAre: (...states) =>
      cardsOn(table).flatMap((card, place) => (states.includes(stateOf(table, card)) ? [place] : [])),
  };
}

export const linesOf = (result) => Object.fromEntries(result.breakdown.map(({ line, points }) => [line, points]));
