import { PAUSE, recordRun, SHOWN, STALL, type Action, type Command, type Simulation } from '@sundown/core';
import {
  FULL_PRESS,
  LIMITS,
  type LoadedGame,
  type Options,
  type PlayerRun,
  type Rules,
  STEP,
} from '@sundown/arcade/headless';

type Pilot = (simulation: Simulation) => ReturnType<Rules['autopilot']>;

const SEED = 1;
const sent = (type: number, value = 0): Command => ({ player: 0, type, value });

/** Each cycles. None retires from a race. */
const FLOODS: Record<string, (index: number) => Command> = {
  'every control': (index) => sent((index >> 1) % 8, index % 2 ? 0 : FULL_PRESS),
  'misses or steering': (index) => sent(0, index % 4),
  'stalls, pauses and cues': (index) => sent([STALL, PAUSE, SHOWN][index % 3]),
};

function play(game: LoadedGame, options: Options, pilot: Pilot): PlayerRun {
  const simulation = game.start(options, SEED);
  const decide = pilot(simulation);
  const actions: Action[] = [];
  let steps = 0;
  for (; !simulation.result(); steps++) {
    const time = (steps + 1) * STEP;
    const made = decide(time).map((command) => ({ step: steps, ...command }));
    actions.push(...made);
    simulation.step(made, time);
  }
  return { ...recordRun(game, options, SEED, { actions, steps, result: simulation.result() }), player: '', speed: 100 };
}

export const usualRun = (game: LoadedGame, options: Options) =>
  play(game, options, (simulation) => game.autopilot(simulation, SEED));

/** A game that its time limit ends: nobody presses, but for the pauses that keep Quick Draw from ending sooner. */
export const longestRun = (game: LoadedGame, options: Options) =>
  play(
    game,
    options,
    () => (time) => (game.id === 'quick-draw' && time % 800 === 0 ? [{ ...sent(PAUSE), at: time - 1 }] : []),
  );

/** Runs that ask for all the work that the limits allow, and for more, by name. */
export function costlyRuns(game: LoadedGame, longest: PlayerRun): Record<string, PlayerRun> {
  const steps = Math.min(game.longest!(longest.options) / STEP, LIMITS.steps);
  const room = LIMITS.actionsUnasked - longest.actions.length;
  const gap = Math.floor(steps / room) || 0.5;

  function flooded(count: number, stepOf: (index: number) => number, commandOf: (index: number) => Command) {
    const flood = Array.from({ length: count }, (_, index) => ({
      ...commandOf(index),
      step: stepOf(index),
      at: stepOf(index) * STEP,
    }));
    return [...flood, ...longest.actions].sort((first, second) => first.at - second.at);
  }

  const { values, letters } = LIMITS.heading;
  const result = {
    ...(longest.result as object),
    score: Array.from({ length: values / 2 - 1000 }, () => ({})),
    ghost: 'A'.repeat(letters / 2),
  };
  const wide = { ...longest, steps, result };
  const floods = Object.entries(FLOODS).flatMap(([name, commandOf]) =>
    [1, game.rulesVersion].map((rulesVersion) => [
      `${name}, rules ${rulesVersion}`,
      { ...wide, rulesVersion, actions: flooded(room, (index) => Math.floor(index * gap), commandOf) },
    ]),
  );
  return {
    ...Object.fromEntries(floods),
    'all in one step': { ...wide, actions: flooded(room, () => 500, FLOODS['stalls, pauses and cues']) },
    'too many inputs': {
      ...longest,
      actions: flooded(
        1.8 * LIMITS.actions,
        () => 500,
        () => sent(0),
      ),
    },
    'the most inputs': {
      ...wide,
      actions: flooded(
        0.95 * LIMITS.actions,
        () => 500,
        () => sent(0),
      ),
    },
    'two hours, rules 1': { ...wide, rulesVersion: 1, steps: LIMITS.steps },
  };
}
