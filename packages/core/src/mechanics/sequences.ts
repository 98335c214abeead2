import type { World } from 'bitecs';
import { declared, nonNegative } from '../check.ts';
import { repeatBudget } from '../world/repeats.ts';
import { byTimeThenEntity, createStore } from '../world/store.ts';
import type { Columns, RepeatedEvent, Tool, ToolEvent } from '../world/tool.ts';
import { inWorldTime } from '../world/world-time.ts';
import { compileScript, type Pass, type ScriptStep } from './script.ts';

export interface SequenceOptions<Name extends string = string> {
  script: Name;
  /** How long ago it began in world time, for one that counts from an event's `age`. */
  elapsed?: number;
}

export interface Sequence {
  /** The script's name. It is empty from the end until the component comes off. */
  script: string;
  /** Where in the script it is. */
  progress: number[];
  /** 1 while paused. */
  paused: number;
}

/** A `cue` is a `do` step, with its name and value, and the round of the nearest loop around it, from 0. */
export type SequenceEvent<Cue extends string = string> = (
  | (RepeatedEvent<'cue'> & { name: Cue; value: number; round: number })
  | ToolEvent<'ended'>
) & { script: string; skipped: boolean };

export interface Sequences<
  Name extends string = string,
  Cue extends string = string,
  Signal extends string = string,
> extends Tool<SequenceEvent<Cue>> {
  readonly Sequence: Columns<Sequence>;
  /** Starts a script on the entity, in place of any other. */
  add(entity: number, options: SequenceOptions<Name>): void;
  /** Ends the `until` steps that are waiting for this signal now, and returns whether there was one. */
  signal(entity: number, name: Signal): boolean;
  /** Fires the remaining cues at once, in their order. An endless loop plays out one round. */
  skip(entity: number): void;
  /** Returns false if the entity has no sequence, as after it has ended. */
  pause(entity: number): boolean;
  resume(entity: number): boolean;
}

/** Cutscenes, waves and attack patterns. The scripts are declared once, and only the place in one is state. */
export function createSequences<Name extends string, Cue extends string = string, Signal extends string = string>(
  world: World,
  options: { scripts: Record<Name, ScriptStep<Cue, Signal>> },
): Sequences<Name, Cue, Signal> {
  const scripts = new Map(
    Object.entries<ScriptStep>(options.scripts).map(([name, steps]) => [name, compileScript(name, steps)]),
  );
  const store = createStore<Sequence, SequenceEvent>(world, 'Sequence', { script: '', progress: [], paused: 0 });
  const Sequence = store.component;

  function play(entity: number, time: number, report: (event: SequenceEvent) => void, how?: Partial<Pass>): boolean {
    const script = Sequence.script[entity];
    if (!script) return false;
    const pass: Pass = { progress: Sequence.progress[entity], cues: [], budget: repeatBudget(), ...how };
    const left = declared('script', script, scripts).play(pass, time, 0);
    const shared = { entity, script, skipped: pass.skipping ?? false };
    const events = pass.cues.map((cue): SequenceEvent => ({ type: 'cue', ...shared, ...cue }));
    if (left !== undefined) {
      events.push({ type: 'ended', ...shared, age: left });
      Sequence.script[entity] = '';
    }
    // Skipped steps lie ahead, with ages below 0.
    for (const event of events.sort(byTimeThenEntity)) report({ ...event, age: Math.max(event.age, 0) });
    return pass.heard ?? false;
  }

  function advance(step: number) {
    const budget = repeatBudget();
    store.forEach(step, (entity, dt) => Sequence.paused[entity] || play(entity, dt, store.emit, { budget }));
    for (const entity of store.entities) if (!Sequence.script[entity]) store.end(entity);
  }

  const setPaused = (paused: number) => (entity: number) => {
    if (store.has(entity)) Sequence.paused[entity] = paused;
    return store.has(entity);
  };

  return {
    Sequence,
    add(entity, { script, elapsed = 0 }) {
      const { slots } = declared('script', script, scripts);
      nonNegative('elapsed', elapsed);
      // Not `store.add` again, which would drop the cues of a script that was just skipped.
      if (!store.has(entity)) store.add(entity, {});
      Sequence.script[entity] = script;
      Sequence.progress[entity] = Array.from({ length: slots }, () => 0);
      Sequence.paused[entity] = 0;
      const scale = store.scaleOf(entity);
      play(entity, elapsed * scale, (event) => store.queue(inWorldTime(event, scale)));
    },
    signal: (entity, signal) => play(entity, 0, store.queue, { signal }),
    skip: (entity) => void play(entity, 0, store.queue, { skipping: true }),
    pause: setPaused(1),
    resume: setPaused(0),
    ...(store.tool(advance, () => advance(0)) as Tool<SequenceEvent<Cue>>),
  };
}
