import { addEntity, createWorld, removeEntity, type World } from 'bitecs';
import { createRandom, type Random } from '../math/random.ts';
import { createSnapshots } from '../snapshot/world-snapshots.ts';
import { createTimeScales } from '../time/time-scales.ts';
import type { RepeatedEvent, Tool, ToolEvent } from '../world/tool.ts';

type Position = Record<'x' | 'y' | 'z', number[]>;

export type AnyTool = Tool<ToolEvent> & { add(entity: number, options: never): unknown };

/** How to use a tool at random. It is put on entities 1 to 3, while 4 and 5 stand by. All five drift about. */
export interface ToolScenario<Checked extends AnyTool = AnyTool> {
  create(world: World, position: Position): Checked;
  /** For the tool's `add`. */
  options?(random: Random): Parameters<Checked['add']>[1];
  /** What a game might do to an entity that has the component. What they return is compared too. */
  commands?: readonly ((tool: Checked, entity: number, random: Random, position: Position) => unknown)[];
  /** Fields that describe the last step, and so may depend on it. */
  ignoredFields?: readonly string[];
  /** For a tool that follows positions or otherwise keeps to world time: twice the speed need not halve its times. */
  usesWorldTime?: boolean;
  /** For a tool that writes positions outright: they then do not drift. */
  ownsPositions?: boolean;
  /** The fastest that an entity drifts along y, in units a millisecond: 0.02 by default. */
  maxSpeedY?: number;
}

const USERS = [1, 2, 3];
const EVERYONE = [...USERS, 4, 5];
const COMMANDS = 30;

/** Often a round number, so that events fall on the ends of steps and on each other. */
export const span = (random: Random, most: number) =>
  random.chance(0.5) ? 50 * random.int(1, most / 50) : random.between(5, most);

function build(scenario: ToolScenario, position: Position) {
  const world = createWorld();
  const tool = scenario.create(world, position);
  const scales = createTimeScales(world);
  EVERYONE.forEach(() => addEntity(world));
  return { world, tool, scales, snapshots: createSnapshots(world, { state: position }) };
}

type Stage = ReturnType<typeof build>;

export interface Way {
  /** Cuts time. */
  nextStep: () => number;
  /** Called now and then, straight after a command. Returns the stage on which to go on. */
  interrupt?: (stage: Stage, fresh: () => Stage) => Stage;
  /** Gives the entities speeds and pauses at random. */
  isScaled?: boolean;
  /** Runs every entity this many times as fast, for as much less time. Spans are then whole, so that they divide exactly. */
  haste?: number;
}

/** Plays the seed's script of commands, and returns all that came of it. */
export function play(scenario: ToolScenario, seed: number, { nextStep, interrupt, isScaled, haste: wanted }: Way) {
  const haste = wanted ?? 1;
  const { commands = [], ignoredFields = [], maxSpeedY = 0.02 } = scenario;
  const random = createRandom(seed);
  const column = (size: number) => [0, ...EVERYONE.map(() => random.between(-size, size))];
  const position = { x: column(20), y: column(3), z: column(2) };
  const velocity = { x: column(0.04), y: column(maxSpeedY), z: column(0.001) };
  let stage = build(scenario, position);
  const log: { type?: string; at?: number; count?: number; answer?: unknown }[] = [];
  let now = 0;

  function advanceTo(time: number) {
    // Commands are given at full speed, as their options may be in world time.
    if (haste !== 1) for (const entity of USERS) stage.scales.setSpeed(entity, haste);
    while (now < time) {
      const next = Math.min(now + nextStep(), time);
      for (const axis of scenario.ownsPositions ? [] : (['x', 'y', 'z'] as const))
        for (const entity of EVERYONE) position[axis][entity] += velocity[axis][entity] * (next - now);
      for (const { age, count, interval, ...event } of stage.tool.update((next - now) / haste) as RepeatedEvent[]) {
        if (interval === undefined) log.push({ ...event, count, at: next - age * haste });
        else
          for (let index = 0; index < count; index++)
            log.push({ ...event, at: next - (age - index * interval) * haste });
      }
      now = next;
    }
    if (haste !== 1) USERS.forEach((entity) => stage.scales.remove(entity));
  }

  for (let turn = 0; turn < COMMANDS; turn++) {
    const { world, tool, scales } = stage;
    const entity = random.pick(USERS);
    velocity.x[random.pick(EVERYONE)] = random.between(-0.06, 0.06);
    if (random.chance(0.05)) {
      removeEntity(world, entity);
      addEntity(world);
    }
    if (isScaled) scales.setSpeed(random.pick(USERS), random.pick([0, 0.25, 0.7, 1, 3]));
    if (!tool.has(entity) || commands.length === 0) tool.add(entity, scenario.options?.(random) as never);
    if (commands.length > 0) log.push({ answer: random.pick(commands)(tool, entity, random, position) });
    if (interrupt && turn % 7 === 6) stage = interrupt(stage, () => build(scenario, position));
    if (random.chance(0.8) || turn === COMMANDS - 1)
      advanceTo(now + (wanted ? Math.ceil(span(random, 400)) : span(random, 400)));
  }

  const state = Object.fromEntries(
    stage.tool.save().rows.map(([entity, row]) => [entity, row as Record<string, unknown>]),
  );
  for (const row of Object.values(state)) for (const field of ignoredFields) delete row[field];
  return { log, state, position };
}

/** The path to the first place where two values differ by more than `margin`. */
export function roughDifference(actual: unknown, expected: unknown, margin: number, path = ''): string | undefined {
  if (typeof expected === 'number' && Math.abs((actual as number) - expected) <= margin) return undefined;
  if (!(actual instanceof Object && expected instanceof Object)) {
    return Object.is(actual, expected)
      ? undefined
      : `${path.slice(1)} is ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`;
  }
  for (const key of Object.keys(Object.assign({}, actual, expected)) as (keyof object)[]) {
    const found = roughDifference(actual[key], expected[key], margin, `${path}.${key as string}`);
    if (found) return found;
  }
}
