import { STEP, type LoadedGame, type PlayerRun } from '@sundown/arcade/headless';

/** Half a minute tells, or so many of the autopilot's commands. It keeps asking for one that is not given. */
const WATCHED = { steps: 4000, commands: 300 };
/** In Rally the autopilot of another seed agrees in about half of its commands, and test drivers in under a twentieth. */
const SHARE = 0.2;
/** Fewer may agree by chance. */
const FEWEST = 5;

/**
 * Each game's latest simulation, which nothing reads. V8 drops a closure's machine code with its last instance, so
 * without one the rules are compiled anew after every full collection.
 */
const keptWarm = new Map<string, object>();

/** Asks the autopilot at each step of a confirmed run what it would do, and says whether the run keeps doing just that. */
export function followsAutopilot(game: LoadedGame, { options, seed, seats, actions, steps }: PlayerRun): boolean {
  const simulation = game.start(options, seed, { seats });
  const decide = game.autopilot(simulation, seed);
  let [next, asked, followed] = [0, 0, 0];
  for (let step = 0; step < Math.min(steps, WATCHED.steps) && asked < WATCHED.commands; step++) {
    const first = next;
    while (actions[next]?.step === step) next++;
    const given = actions.slice(first, next);
    const time = (step + 1) * STEP;
    // Types below 0 are the page's own, such as its report of a cue.
    for (const { type, value = 0 } of decide(time).filter((command) => command.type >= 0)) {
      asked++;
      if (given.some((action) => action.type === type && action.value === value)) followed++;
    }
    simulation.step(given, time);
  }
  keptWarm.set(game.id, { simulation, decide });
  return followed >= Math.max(FEWEST, SHARE * asked);
}
