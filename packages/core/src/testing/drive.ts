import { addEntity, createWorld } from 'bitecs';

export const FRAME = 1000 / 60;
/** Step lengths for worked values. Infinity is the fewest steps that the commands allow. */
export const STEPS = [1, FRAME, 50, Infinity];
export const DAY = 86_400_000;
export const PROPERTY = { seed: 20_260_308, numRuns: process.env.FULL ? 300 : 30 };

/** A tool in a world of its own, with one entity that has been added with `options`. */
export function setUp(create, options?, toolOptions?) {
  const world = createWorld();
  const tool = create(world, toolOptions);
  const entity = addEntity(world);
  tool.add(entity, options);
  return { world, tool, entity };
}

/** Advances to each time in `script` and runs its command. Returns the events, each with the time it happened `at`. */
export function drive(tool, step, script, beforeUpdate = (_dt) => {}) {
  const events = [];
  let now = 0;
  for (const [key, command] of Object.entries(script)) {
    while (now < Number(key)) {
      const next = Math.min(now + step, Number(key));
      beforeUpdate(next - now);
      for (const event of tool.update(next - now)) events.push({ ...event, at: next - event.age });
      now = next;
    }
    command?.();
  }
  return events;
}

/** Events as `type@time`, to the microsecond. */
export const timeline = (events) => events.map(({ type, at }) => `${type}@${Number(at.toFixed(3))}`);
