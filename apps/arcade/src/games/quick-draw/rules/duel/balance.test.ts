// Who wins a Trick Duel. `FULL=1` plays the 500 seeds that the manual quotes.
import { expect, test } from 'vitest';
import { autoplay } from '../../../../testing/play.ts';
import { FULL_PRESS, STEP } from '../../../contract.ts';
import { optionsFor } from '../../testing/driver.ts';
import { quickDraw } from '../../testing/game.ts';
import { createAutopilot } from '../bot/autopilot.ts';

const { FULL } = process.env;
const SEEDS = FULL ? 500 : 12;

const RASH = { reaction: 250, variation: 0.25, slips: 0.25 };
const CAREFUL = { reaction: 330, variation: 0.25, slips: 0.03 };
const QUICK = { ...CAREFUL, reaction: 250 };
const MASHER = 'masher';

function pilotFor(simulation, seed, skill, player) {
  const decide = createAutopilot(simulation, 10 * seed + player, skill === MASHER ? CAREFUL : skill);
  return (time) => {
    const own = decide(time).filter((action) => action.player === player);
    const mashes = skill === MASHER && time % (20 * STEP) === 0;
    return mashes ? [...own, { player, type: 0, value: FULL_PRESS, at: time - 1 }] : own;
  };
}

/** Each seat's share of the matches, and the longest in milliseconds. */
function measure(mode, skills, more = {}) {
  const options = optionsFor({ mode, players: String(skills.length), ...more });
  const games = Array.from({ length: SEEDS }, (_, seed) => {
    const { result, steps } = autoplay(quickDraw, options, seed, (simulation) => {
      const pilots = skills.map((skill, seat) => pilotFor(simulation, seed, skill, seat));
      return (time) => pilots.flatMap((pilot) => pilot(time)).sort((first, second) => first.at - second.at);
    });
    return { winner: result.winner, time: steps * STEP };
  });
  const shares = skills.map((_, seat) => games.filter(({ winner }) => winner === seat).length / SEEDS);
  return { shares, longest: Math.max(...games.map(({ time }) => time)) };
}

const LONG = 600_000;

test.runIf(FULL).each([2, 4, 6])(
  'among %i equals no seat has an edge, and no match takes over two and a half minutes',
  (count) => {
    const { shares, longest } = measure('tricks', Array(count).fill(CAREFUL));
    const mean = shares.reduce((sum, share) => sum + share) / count;
    const deviation = Math.sqrt((mean * (1 - mean)) / SEEDS);
    for (const share of shares) expect(Math.abs(share - mean)).toBeLessThan(3 * deviation);
    expect(longest).toBeLessThan(150_000);
  },
  LONG,
);

test.runIf(FULL)(
  'a quick but rash player, who nearly always wins the plain duel, has a fight on their hands',
  () => {
    expect(measure('duel', [RASH, CAREFUL]).shares[0]).toBeGreaterThan(0.95);
    expect(measure('tricks', [RASH, CAREFUL]).shares[0]).toSatisfy((share) => share > 0.35 && share < 0.7);
    expect(measure('tricks', [QUICK, CAREFUL]).shares[0]).toSatisfy((share) => share > 0.6 && share < 0.85);
  },
  LONG,
);

test.runIf(FULL)(
  'each level of computer is harder to beat than the last',
  () => {
    const [easy, normal, hard] = ['easy', 'normal', 'hard'].map(
      (level) => measure('tricks', [CAREFUL], { computers: '1', level }).shares[0],
    );
    expect([easy > normal, normal > hard]).toEqual([true, true]);
  },
  LONG,
);

test(
  'mashing never wins',
  () => {
    expect(measure('tricks', [MASHER, { ...CAREFUL, reaction: 600 }]).shares).toEqual([0, 1]);
  },
  LONG,
);
