import type { World } from 'bitecs';
import { check, declared, ENDLESS, finite, nonNegative, positive, whole } from '../check.ts';
import { EPSILON } from '../time/precision.ts';
import { registryOf } from '../world/registry.ts';
import { repeatBudget, repeatsDue, reportRepeats, type RepeatBudget } from '../world/repeats.ts';
import { createStore } from '../world/store.ts';
import type { Columns, RepeatedEvent, Tool, ToolEvent } from '../world/tool.ts';
import { STACKING, type Stack } from './stacking.ts';

export interface EffectKind {
  /** May be `Infinity`, for an effect that lasts until it is cleansed. */
  duration: number;
  /** 1 by default. */
  strength?: number;
  /** What applying it again does: `refresh` by default. */
  stacking?: keyof typeof STACKING;
  /** The most stacks that are kept: 100 by default. */
  cap?: number;
  /** The time between ticks. Without it there are none. */
  tick?: number;
  /** How fast the entity's other tools run meanwhile: 0.5 is half as fast. The world needs time scales for it. */
  speed?: (strength: number, stacks: number) => number;
}

/** In place of the kind's own. */
export type ApplyOptions = Partial<Pick<EffectKind, 'duration' | 'strength'>>;

interface Active {
  kind: string;
  untilTick: number;
  /** Never empty. The one that ends first comes first. */
  stacks: Stack[];
}

export interface Effect {
  /** In the order in which they began. */
  active: Active[];
  /** The product of their speeds. */
  speed: number;
}

/** `weakened` ends a stack that others outlast, and `wornOff` the last. The numbers are those from then on. */
export type EffectEvent<Kind extends string = string> = (
  | ToolEvent<'applied' | 'weakened' | 'wornOff' | 'cleansed'>
  | RepeatedEvent<'tick'>
) & { kind: Kind; strength: number; stacks: number };

export interface Effects<Kind extends string = string> extends Tool<EffectEvent<Kind>> {
  readonly Effect: Columns<Effect>;
  /** True if a kind has a `speed`. The other tools look ahead to its end, so update them first, as a tool set does. */
  readonly updatesLast: boolean;
  /** Lets the entity have effects. It starts with none. */
  add(entity: number): void;
  apply(entity: number, kind: Kind, options?: ApplyOptions): void;
  /** Ends one kind, or all. Returns whether there was any. */
  cleanse(entity: number, kind?: Kind): boolean;
  /** The sum of the stacks, or the strongest. Like the next two, it is 0 without the effect. */
  strength(entity: number, kind: Kind): number;
  stacks(entity: number, kind: Kind): number;
  /** Until the last stack ends. */
  remaining(entity: number, kind: Kind): number;
}

const MOST_STACKS = 1000;

const lasting = (name: string, duration: number) => (duration === Infinity ? ENDLESS : positive(name, duration));

function checkKind(name: string, kind: EffectKind) {
  const { duration, strength = 1, stacking = 'refresh', cap = 100, tick, speed } = kind;
  lasting(`${name}.duration`, duration);
  finite(`${name}.strength`, strength);
  if (tick !== undefined) positive(`${name}.tick`, tick);
  check(whole(`${name}.cap`, cap, 1) <= MOST_STACKS, `${name}.cap`, `at most ${MOST_STACKS}`, cap);
  check(speed === undefined || typeof speed === 'function', `${name}.speed`, 'a function', speed);
  const rule = declared(`${name}.stacking`, stacking, new Map(Object.entries(STACKING)));
  return { duration, strength, cap, tick, speed, rule };
}

/** Buffs, poisons and slows. The kinds are declared once, and an entity can have several. */
export function createEffects<Kind extends string>(
  world: World,
  options: { kinds: Record<Kind, EffectKind> },
): Effects<Kind> {
  const kinds = new Map(Object.entries<EffectKind>(options.kinds).map(([name, kind]) => [name, checkKind(name, kind)]));
  const registry = registryOf(world);
  const setsSpeeds = [...kinds.values()].some(({ speed }) => speed);
  if (setsSpeeds && registry.pace) throw new Error('This world already has effects with a speed');
  const store = createStore<Effect, EffectEvent<Kind>>(world, 'Effect', { active: [], speed: 1 });
  const { active, speed: speeds } = store.component;

  const kindOf = (kind: string) => declared('kind', kind, kinds);
  const strengthOf = (kind: string, stacks: Stack[]) => kindOf(kind).rule.strength(stacks);
  const find = (entity: number, kind: string) => active[entity]?.find((effect) => effect.kind === kind);

  function stacksOf(entity: number, kind: string) {
    kindOf(kind);
    return find(entity, kind)?.stacks ?? [];
  }

  const describe = (entity: number, { kind, stacks }: Active) => ({
    entity,
    kind: kind as Kind,
    strength: strengthOf(kind, stacks),
    stacks: stacks.length,
  });

  /** The speed that these effects give once `time` has passed. */
  function speedAfter(effects: Active[], time: number): number {
    let product = 1;
    for (const { kind, stacks } of effects) {
      const { speed } = kindOf(kind);
      const left = speed ? stacks.filter(({ remaining }) => remaining > time + EPSILON) : [];
      if (left.length > 0) product *= nonNegative(`${kind}.speed`, speed!(strengthOf(kind, left), left.length));
    }
    return product;
  }

  if (setsSpeeds) {
    registry.pace = {
      store,
      speeds,
      speedAfter: (entity, time) => speedAfter(active[entity], time),
      stacksOf: (entity) => active[entity]?.flatMap(({ kind, stacks }) => (kindOf(kind).speed ? stacks : [])),
    };
  }

  /** Returns whether a stack ended. Until the last lines, times count from the start of the step. */
  function advance(entity: number, effect: Active, dt: number, budget: RepeatBudget) {
    const interval = kindOf(effect.kind).tick;
    const before = effect.stacks;
    while (effect.stacks.length > 0) {
      const end = effect.stacks[0].remaining;
      const sinceTick = Math.min(end, dt) - effect.untilTick;
      if (interval && sinceTick >= -EPSILON) {
        const count = repeatsDue(sinceTick, interval);
        const age = dt - effect.untilTick;
        reportRepeats({ type: 'tick' as const, ...describe(entity, effect), age, count, interval }, budget, store.emit);
        effect.untilTick += count * interval;
      }
      if (end > dt + EPSILON || end === ENDLESS) break;
      effect.stacks = effect.stacks.filter(({ remaining }) => remaining > end + EPSILON);
      const type = effect.stacks.length > 0 ? 'weakened' : 'wornOff';
      store.emit({ type, ...describe(entity, effect), age: dt - end });
    }
    if (interval) effect.untilTick -= dt;
    for (const stack of effect.stacks) if (stack.remaining < ENDLESS) stack.remaining -= dt;
    return effect.stacks !== before;
  }

  /** A speed that is refused leaves the entity as it was. */
  function set(entity: number, effects: Active[]) {
    speeds[entity] = speedAfter(effects, 0);
    active[entity] = effects.filter(({ stacks }) => stacks.length > 0);
  }

  return {
    Effect: store.component,
    updatesLast: setsSpeeds,
    add: (entity) => store.add(entity, {}),
    apply(entity, kind, given = {}) {
      store.expect(entity);
      const { rule, cap, tick = 0, ...usual } = kindOf(kind);
      const stack = {
        strength: finite('strength', given.strength ?? usual.strength),
        remaining: lasting('duration', given.duration ?? usual.duration),
      };
      if (usual.speed && !registry.scales) throw new Error(`${kind} needs createTimeScales`);
      const old = find(entity, kind);
      const effect = { kind, untilTick: old?.untilTick ?? tick, stacks: rule.add(old?.stacks ?? [], stack, cap) };
      set(entity, old ? active[entity].with(active[entity].indexOf(old), effect) : [...active[entity], effect]);
      store.queue({ type: 'applied', ...describe(entity, effect), age: 0 });
    },
    cleanse(entity, kind) {
      store.expect(entity);
      if (kind !== undefined) kindOf(kind);
      const cleansed = active[entity].filter((effect) => (kind ?? effect.kind) === effect.kind);
      for (const effect of cleansed) {
        effect.stacks = [];
        store.queue({ type: 'cleansed', ...describe(entity, effect), age: 0 });
      }
      set(entity, active[entity]);
      return cleansed.length > 0;
    },
    strength: (entity, kind) => strengthOf(kind, stacksOf(entity, kind)),
    stacks: (entity, kind) => stacksOf(entity, kind).length,
    remaining(entity, kind) {
      const remaining = stacksOf(entity, kind).at(-1)?.remaining ?? 0;
      return remaining < ENDLESS ? remaining : Infinity;
    },
    ...store.tool((step) => {
      const budget = repeatBudget();
      store.forEach(step, (entity, dt) => {
        let changed = false;
        for (const effect of active[entity]) if (advance(entity, effect, dt, budget)) changed = true;
        if (changed) set(entity, active[entity]);
      });
    }),
  };
}
