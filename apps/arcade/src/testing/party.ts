// Test players for the party games, and who wins among them over many seeds.
import { createRandom } from '@sundown/core';
import { PRESS, winnersOf } from '../games/common/party/party.ts';
import { CHARACTERS, FULL_PRESS, STEP } from '../games/contract.ts';
import { completeOptions } from '../games/options.ts';
import { autoplay } from './play.ts';

// A player is a computer's level, or `({ simulation, seat, random }) => (time) => isDown`, which is asked before each step.

export const idler = () => () => false;
export const holder = () => () => true;

/** About seven presses a second. */
export function masher({ random }) {
  const [period, phase] = [random.between(120, 170), random.between(0, 170)];
  return (time) => (time + phase) % period < period / 2;
}

/**
 * A player who acts on what the screen showed `delay` ms ago, give or take `error`, drawn afresh after each press and release.
 * `see(simulation, seat)` copies that out of the game. `decide({ random, seat, delay })` gives `(seen, time, isDown) => isDown`.
 */
export function reacting({ delay, error = delay / 5, see, decide }) {
  return ({ simulation, seat, random }) => {
    const wantsDown = decide({ random, seat, delay });
    const drawLag = () => Math.round((delay + error * (random.float() - random.float())) / STEP);
    const sights = [];
    let [lag, looked, isDown] = [drawLag(), 0, false];
    return (time) => {
      sights.push(see(simulation, seat));
      // A longer lag must not take the player back to an older sight.
      looked = Math.max(looked, sights.length - 1 - lag);
      if (wantsDown(sights[looked], time, isDown) !== isDown) [lag, isDown] = [drawLag(), !isDown];
      return isDown;
    };
  };
}

/** Plays a loaded game to its end, with a seat for each player. */
export function playParty(game, players, seed) {
  const seats = players.map((player, seat) => ({
    character: CHARACTERS[seat],
    ...(typeof player === 'string' && { computer: player }),
  }));
  const seated = { start: (options) => game.start(options, seed, { seats }) };
  return autoplay(seated, completeOptions(game, {}), seed, (simulation) => {
    const people = players.flatMap((player, seat) => {
      if (typeof player === 'string') return [];
      const random = createRandom(seed, `test player ${seat}`);
      return { seat, random, wantsDown: player({ simulation, seat, random }), isDown: false };
    });
    return (time) =>
      people
        .flatMap((person) => {
          if (person.wantsDown(time) === person.isDown) return [];
          person.isDown = !person.isDown;
          const at = time - person.random.int(1, STEP);
          return { player: person.seat, type: PRESS, value: person.isDown ? FULL_PRESS : 0, at };
        })
        .sort((one, other) => one.at - other.at);
  });
}

/** Each player's share of the wins on seeds 1 to `games`. They move up a seat each game, and a shared win is split. */
export function winShares(game, players, games) {
  const shares = players.map(() => 0);
  for (let seed = 1; seed <= games; seed++) {
    const order = players.map((_, seat) => (seat + seed) % players.length);
    const seated = order.map((index) => players[index]);
    const winners = winnersOf(playParty(game, seated, seed).result);
    for (const seat of winners) shares[order[seat]] += 1 / winners.length / games;
  }
  return shares;
}

/**
 * With one kind of player in all of `seats`: each seat's share of the wins, and as `edge` the most standard errors by which
 * one is off an even share. In a fair game of six seats it passes 3 about once in sixty samples.
 */
export function seatEdge(game, player, seats, games) {
  const shares = Array.from({ length: seats }, () => 0);
  const players = shares.map(() => player);
  for (let seed = 1; seed <= games; seed++) {
    const winners = winnersOf(playParty(game, players, seed).result);
    for (const seat of winners) shares[seat] += 1 / winners.length / games;
  }
  const even = 1 / seats;
  const standardError = Math.sqrt((even * (1 - even)) / games);
  return { shares, edge: Math.max(...shares.map((share) => Math.abs(share - even))) / standardError };
}
