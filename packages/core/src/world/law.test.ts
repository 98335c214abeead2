// The law of every tool: how time is cut into steps changes nothing, and neither does saving and restoring.
import { addComponent, query } from 'bitecs';
import { describe, expect, test } from 'vitest';
import { checkTool } from '../index.ts';
import { play, roughDifference } from '../law/play.ts';
import { PROPERTY } from '../testing/drive.ts';
import { SCENARIOS } from '../testing/scenarios.ts';

const { seed, numRuns: runs } = PROPERTY;

describe.each(Object.entries(SCENARIOS))('%s', (name, scenario) => {
  test('passes the exported check, which leads it to every kind of event', { timeout: runs * 1000 }, () => {
    expect(new Set(checkTool(scenario, { seed, runs }))).toEqual(new Set(scenario.events));
  });

  test('keeps all its state in its component', () => {
    const moveBy = (move) => (old, fresh) => {
      const stage = fresh();
      old.tool.update(0);
      move(old, stage);
      return stage;
    };
    const restore = (old, { tool }) => tool.restore(old.tool.save());
    const copyComponent = (old, { world, tool }) => {
      for (const entity of query(old.world, [old.tool[name]])) {
        addComponent(world, entity, tool[name]);
        for (const field in tool[name]) tool[name][field][entity] = structuredClone(old.tool[name][field][entity]);
      }
    };
    // The race board's own clock, which only stamps start times, is the one thing that no entity holds.
    const compared = { ...scenario, ignoredFields: [...(scenario.ignoredFields ?? []), 'startTime'] };
    // Whole steps leave no rounding to carry, which no entity holds either.
    for (let run = 0; run < runs; run++) {
      const [copied, restored] = [copyComponent, restore].map((move) =>
        play(compared, seed + run, { nextStep: () => 90, haste: 1, interrupt: moveBy(move) }),
      );
      expect(roughDifference(copied, restored, 0)).toBeUndefined();
    }
  });
});
