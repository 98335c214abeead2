import { checkBytes, joinBytes, packNumbers, splitBytes, takeText, textToNumbers, unpackNumbers } from './bytes.ts';
import { checkRulesOf, recordRun, type Rules, type Run } from './run.ts';
import { loadGame, saveGame } from './save.ts';
import type { SessionLog } from './session.ts';
import type { Simulation } from './simulation.ts';

const FORMAT = 67;

/** A whole save file: as `saveGame`, and with the rules' id and version, the options, which are JSON data, and the seed. */
export function saveRun<Options>(
  rules: Rules<Options>,
  options: Options,
  seed: number,
  simulation: Simulation,
  session: SessionLog,
  saving?: { log?: boolean },
): Uint8Array<ArrayBuffer> {
  const start = recordRun(rules, options, seed, { actions: [], steps: 0, step: session.step, result: null });
  return joinBytes(packNumbers(FORMAT, textToNumbers(JSON.stringify(start))), saveGame(simulation, session, saving));
}

/**
 * Starts the game that was saved, and puts it where it was. What it returns also serves as the options of a session,
 * a timeline or an authority. Throws if the bytes are damaged, or are of other rules or another version of them.
 */
export function loadRun<Options, Sim extends Simulation>(rules: Rules<Options, Sim>, bytes: Uint8Array) {
  checkBytes('a saved run', bytes);
  const [heading, game] = splitBytes(bytes);
  const start = JSON.parse(unpackNumbers(FORMAT, 'saved run', heading, takeText)) as Run<Options>;
  checkRulesOf(rules, start);
  const { options, seed } = start;
  const simulation = rules.start(options, seed);
  return { simulation, options, seed, ...loadGame(simulation, game) };
}
