import { checkBytes, joinBytes, packNumbers, splitBytes, unpackNumbers } from './bytes.ts';
import { checkRulesOf, recordRun, type Rules, type Run } from './run.ts';
import { loadGame, saveGame } from './save.ts';
import type { Session } from './session.ts';
import type { Simulation } from './simulation.ts';

const FORMAT = 67;

/** A whole save file: as `saveGame`, and with the rules' id and version, the options, which are JSON data, and the seed. */
export function saveRun<Options>(
  rules: Rules<Options>,
  options: Options,
  seed: number,
  simulation: Simulation,
  session: Pick<Session<unknown>, 'actions' | 'pending' | 'steps' | 'step'>,
  { log = true } = {},
): Uint8Array<ArrayBuffer> {
  const start = recordRun(rules, options, seed, { actions: [], steps: 0, step: session.step, result: null });
  const codes = JSON.stringify(start)
    .split('')
    .map((unit) => unit.charCodeAt(0));
  return joinBytes(packNumbers(FORMAT, [codes.length, ...codes]), saveGame(simulation, session, { log }));
}

/**
 * Starts the game that was saved, and puts it where it was. What it returns also serves as the options of a session,
 * a timeline or an authority. Throws if the bytes are damaged, or are of other rules or another version of them.
 */
export function loadRun<Options, Sim extends Simulation>(rules: Rules<Options, Sim>, bytes: Uint8Array) {
  checkBytes('a saved run', bytes);
  const [heading, game] = splitBytes(bytes);
  const codes = unpackNumbers(FORMAT, 'saved run', heading, (take) => take(take(1)[0]));
  const start = JSON.parse(codes.map((code) => String.fromCharCode(code)).join('')) as Run<Options>;
  checkRulesOf(rules, start);
  const { options, seed } = start;
  const simulation = rules.start(options, seed);
  return { simulation, options, seed, ...loadGame(simulation, game) };
}
