import { removeEntity } from 'bitecs';
import { whole } from '../check.ts';
import { createRandom } from '../math/random.ts';
import { EPSILON } from '../time/precision.ts';
import { viaJson } from '../world/columns.ts';
import { play, roughDifference, type AnyTool, type ToolScenario, type Way } from './play.ts';

const FRAME = 1000 / 60;

const INTERRUPTIONS: Record<string, Way['interrupt']> = {
  'save() and restore() through JSON'({ tool, scales }, fresh) {
    const stage = fresh();
    stage.tool.restore(viaJson(tool.save()));
    stage.scales.restore(scales.save());
    return stage;
  },
  "a snapshot's bytes in a new world"({ snapshots }, fresh) {
    const stage = fresh();
    stage.snapshots.restore(stage.snapshots.decode(snapshots.encode(snapshots.take())));
    return stage;
  },
  'a rollback'(stage) {
    const snapshot = stage.snapshots.take();
    stage.tool.update(170);
    removeEntity(stage.world, 2);
    stage.snapshots.restore(snapshot);
    return stage;
  },
};

/**
 * The property test that the core's tools pass, for any test runner. It plays seeded scripts in several ways that must
 * all come out the same, and throws at the first that does not. Returns the types of event that it saw, sorted.
 */
export function checkTool<Checked extends AnyTool>(
  scenario: ToolScenario<Checked>,
  { runs = 30, seed: first = 1 } = {},
): string[] {
  const types = new Set<string>();
  for (let seed = whole('seed', first); seed < first + whole('runs', runs, 1); seed++) {
    const run = (way: Way) => play(scenario as unknown as ToolScenario, seed, way);
    function compare(what: string, way: Way, expected: unknown, margin = EPSILON) {
      const found = roughDifference(run(way), expected, margin);
      if (found) throw new Error(`The tool plays differently with ${what} (seed ${seed}): ${found}`);
    }

    const isScaled = seed % 3 === 0;
    const fewest = run({ isScaled, nextStep: () => Infinity });
    for (const { type } of fewest.log) if (type) types.add(type);
    for (const step of seed % 4 === 0 ? [50, FRAME, 1] : [50, FRAME]) {
      compare(`steps of ${Math.round(step)} ms`, { isScaled, nextStep: () => step }, fewest);
    }
    const cuts = createRandom(seed, 'cuts');
    compare('uneven steps', { isScaled, nextStep: () => cuts.between(0.01, 120) }, fewest);

    const steady = { isScaled, nextStep: () => 3 * FRAME };
    const unbroken = run(steady);
    for (const [what, interrupt] of Object.entries(INTERRUPTIONS)) compare(what, { ...steady, interrupt }, unbroken, 0);
    if (isScaled || scenario.usesWorldTime) continue;
    compare('a time scale of 2', { nextStep: () => 50, haste: 2 }, run({ nextStep: () => 50, haste: 1 }));
  }
  return [...types].sort();
}
