import { addEntity, createWorld } from 'bitecs';
import { describe, expect, test } from 'vitest';
import { checkTool, createEffects, createGrapples, createTimers, createTimeScales, createToolSet } from '../index.ts';
import { span } from '../law/play.ts';
import { drive, PROPERTY, STEPS, timeline } from '../testing/drive.ts';
import { SCENARIOS } from '../testing/scenarios.ts';

const kinds = {
  chill: { duration: 400, stacking: 'stack', cap: 3, speed: (strength) => 1 - strength / 4 },
  freeze: { duration: 300, speed: () => 0 },
  haste: { duration: 500, stacking: 'strongest', strength: 2, speed: (strength) => strength },
} as const;

function start() {
  const world = createWorld();
  const effects = createEffects(world, { kinds });
  const [timers, exempt] = [createTimers(world), createTimers(world)];
  const scales = createTimeScales(world, { except: [exempt.Timer] });
  const entity = addEntity(world);
  effects.add(entity);
  timers.add(entity, { duration: 1000 });
  let ownTime = 0;
  function play(step, script) {
    const move = (dt) => (ownTime += scales.deltaOf(entity, dt));
    const events = drive(createToolSet({ effects, timers, exempt }), step, script, move);
    return [...timeline(events.filter(({ type }) => type !== 'applied')), Number(ownTime.toFixed(6))];
  }
  return { world, effects, timers, scales, exempt, entity, play, apply: (kind) => () => effects.apply(entity, kind) };
}

describe.each(STEPS)('in steps of %d', (step) => {
  test('stacked slows hold back a timer by just what they took, and end on time themselves', () => {
    const { play, apply } = start();
    // 100 ms at three quarters, 300 at a half and 100 at three quarters lose 200.
    const story = play(step, { 0: apply('chill'), 100: apply('chill'), 2000: null });
    expect(story).toEqual(['weakened@400', 'wornOff@500', 'fired@1200', 1800]);
  });

  test('a freeze ends, kinds multiply, and an exempt tool keeps to world time', () => {
    const { play, apply, exempt, entity } = start();
    exempt.add(entity, { duration: 150 });
    // 100 ms at double, 300 at rest and 100 at double lose 100.
    const story = play(step, { 0: apply('haste'), 100: apply('freeze'), 2000: null });
    expect(story).toEqual(['fired@150', 'wornOff@400', 'wornOff@500', 'fired@1100', 1900]);
  });

  test('a rope speeds up at the moment that a slow ends', () => {
    const { world, effects, entity, apply } = start();
    const target = addEntity(world);
    const grapples = createGrapples(world, { position: { x: [0, 0, 10], y: [0, 0, 0] } });
    grapples.add(entity, { speed: 10, pullSpeed: 20 });
    grapples.fire(entity, { target });
    // 400 ms at three quarters lose 100 of the flight's 1,000. The freeze adds 300 to the pull's 500.
    const script = { 0: apply('chill'), 1200: apply('freeze'), 2500: null };
    const events = drive(createToolSet({ effects, grapples }), step, script);
    expect(timeline(events.filter(({ tool }) => tool === 'grapples'))).toEqual(['hit@1100', 'arrived@1900']);
  });

  test("the entity's own time scale reaches its effects too", () => {
    const { play, apply, scales, entity } = start();
    scales.setSpeed(entity, 0.5);
    expect(play(step, { 0: apply('freeze'), 3000: null })).toEqual(['wornOff@600', 'fired@2600', 1200]);
  });
});

test('cleansing, starting afresh and removing give the speed back', () => {
  const { effects, scales, entity, apply } = start();
  for (const command of ['cleanse', 'add', 'remove']) {
    apply('chill')();
    expect(scales.scaleOf(entity)).toBe(0.75);
    effects[command](entity);
    expect(scales.scaleOf(entity)).toBe(1);
  }
});

test('refuses a speed below 0, a second set of speeds, and speeds without time scales', () => {
  const { world, effects, entity } = start();
  expect(() => effects.apply(entity, 'chill', { strength: 8 })).toThrow(/^chill.speed .* -1$/);
  expect([effects.stacks(entity, 'chill'), effects.update(0)]).toEqual([0, []]);
  expect(() => createEffects(world, { kinds })).toThrow('already has effects with a speed');

  const bare = createWorld();
  const alone = createEffects(bare, { kinds });
  alone.add(addEntity(bare));
  expect(() => alone.apply(1, 'freeze')).toThrow('freeze needs createTimeScales');
});

test('a tool that is updated after the effects is refused, but one that sits out a step is not', () => {
  const wrong = start();
  wrong.effects.update(500);
  expect(() => wrong.timers.update(500)).toThrow('Timer was updated after Effect: update Effect last');

  const { timers, effects, entity } = start();
  for (const tool of [timers, effects, effects, timers, effects, timers]) tool.update(100);
  expect(timers.Timer.remaining[entity]).toBe(700);
});

const IN_WORLD_TIME = ['Recording', 'Racer'];
const SLOWED = Object.entries(SCENARIOS).filter(([name]) => ![...IN_WORLD_TIME, 'Effect'].includes(name));

test.each(SLOWED)('%s keeps the law while slows come and go inside steps', { timeout: 60_000 }, (_name, scenario) => {
  function create(world, position) {
    const tool = scenario.create(world, position);
    const effects = createEffects(world, { kinds });
    return {
      ...tool,
      effects,
      update: (dt) => [tool.update(dt), effects.update(dt)][0],
      save: () => ({ ...tool.save(), effects: effects.save() }),
      restore: (saved) => [tool.restore(saved), effects.restore(saved.effects)],
    };
  }
  const slowing = (command) => (tool, entity, random, position) => {
    if (!tool.effects.has(entity)) tool.effects.add(entity);
    tool.effects.apply(entity, random.pick(Object.keys(kinds)), { duration: span(random, 500) });
    return command(tool, entity, random, position);
  };
  const slowed = { ...scenario, create, commands: scenario.commands.map(slowing), usesWorldTime: true };
  expect(checkTool(slowed, { seed: PROPERTY.seed, runs: PROPERTY.numRuns / 5 })).not.toEqual([]);
});
