// Turns a script into functions that play it. All that changes in play is a list of numbers.
import { check, finite, nonNegative, whole } from '../check.ts';
import { EPSILON } from '../time/precision.ts';
import type { RepeatBudget } from '../world/repeats.ts';

/** A list of steps plays them one after another. */
export type ScriptStep<CueName extends string = string, Signal extends string = string> =
  | readonly ScriptStep<CueName, Signal>[]
  | { readonly wait: number }
  | { readonly until: Signal; readonly timeout?: number }
  | { readonly do: CueName; readonly value?: number }
  | { readonly together: readonly ScriptStep<CueName, Signal>[] }
  | { readonly loop: ScriptStep<CueName, Signal>; readonly times?: number };

interface Cue {
  name: string;
  value: number;
  /** Of the nearest loop around it, from 0. */
  round: number;
  age: number;
  count: number;
  interval: number;
}

/** One pass through a script. */
export interface Pass {
  progress: number[];
  cues: Cue[];
  budget: RepeatBudget;
  signal?: string;
  /** Whether the signal ended a wait. */
  heard?: boolean;
  skipping?: boolean;
}

interface Part {
  /** How long it takes if no signal comes. */
  length: number;
  /** How many steps it has, with its counted loops written out. */
  size: number;
  /** Returns the time left over if it ends, and its progress is then all 0 again. Skipping runs that time below 0. */
  play(pass: Pass, time: number, round: number): number | undefined;
}

interface Script extends Part {
  /** How many numbers its progress takes. */
  slots: number;
}

const LARGEST = 10_000;
const DEEPEST = 100;
/** The key that makes each kind of step, and the one that may go with it. */
const SHAPES = [['wait'], ['until', 'timeout'], ['do', 'value'], ['together'], ['loop', 'times']];

const sum = (parts: Part[], field: 'length' | 'size') => parts.reduce((total, part) => total + part[field], 0);

function cue(name: string, value: number): Part {
  return {
    length: 0,
    size: 1,
    play(pass, age, round) {
      pass.cues.push({ name, value, round, age, count: 1, interval: 0 });
      return age;
    },
  };
}

/** Its slots hold the time waited, and 1 once it has begun, so that one signal never ends two waits in a row. */
function wait(slot: number, length: number, signal?: string): Part {
  return {
    length,
    size: 1,
    play(pass, time) {
      const { progress, skipping } = pass;
      const heard = signal !== undefined && (skipping || (signal === pass.signal && progress[slot + 1] === 1));
      const left = heard ? time : (progress[slot] += time) - length;
      progress[slot + 1] = 1;
      if (left < -EPSILON && !heard && !skipping) return undefined;
      pass.heard ||= heard;
      progress[slot] = progress[slot + 1] = 0;
      return left;
    },
  };
}

/** Its slot holds the index of the running part. */
function inTurn(slot: number, parts: Part[]): Part {
  return {
    length: sum(parts, 'length'),
    size: sum(parts, 'size'),
    play(pass, time: number | undefined, round) {
      for (; pass.progress[slot] < parts.length; pass.progress[slot]++) {
        time = parts[pass.progress[slot]].play(pass, time!, round);
        if (time === undefined) return time;
      }
      pass.progress[slot] = 0;
      return time;
    },
  };
}

/** Each part has a slot, which holds 1 once it has ended. */
function together(slot: number, parts: Part[]): Part {
  return {
    length: Math.max(0, ...parts.map(({ length }) => length)),
    size: sum(parts, 'size'),
    play(pass, time, round) {
      let least = time;
      let running = false;
      for (const [index, part] of parts.entries()) {
        if (pass.progress[slot + index]) continue;
        const left = part.play(pass, time, round);
        if (left === undefined) running = true;
        else {
          pass.progress[slot + index] = 1;
          least = Math.min(least, left);
        }
      }
      if (running) return undefined;
      pass.progress.fill(0, slot, slot + parts.length);
      return least;
    },
  };
}

/** Its slot holds the number of the round. */
function loop(slot: number, body: Part, times: number): Part {
  const endless = times === Infinity;
  return {
    length: body.length * times,
    size: (body.size + 1) * (endless ? 1 : times),
    play(pass, start) {
      const { progress, cues } = pass;
      let time = body.play(pass, start, progress[slot]);
      let mayMerge = endless;
      while (time !== undefined && ++progress[slot] < times && !(endless && pass.skipping)) {
        const rest = time % body.length;
        const count = Math.round((time - rest) / body.length);
        if (mayMerge && count > 1 && !pass.budget(count, body.size)) {
          const first = cues.length;
          body.play(pass, time, progress[slot]);
          for (const merged of cues.slice(first)) Object.assign(merged, { count, interval: body.length });
          progress[slot] += count;
          time = rest;
        }
        mayMerge = false;
        time = body.play(pass, time, progress[slot]);
      }
      if (time !== undefined) progress[slot] = 0;
      return time;
    },
  };
}

export function compileScript(name: string, script: ScriptStep): Script {
  let slots = 0;
  let compiled = 0;
  const take = (count: number) => (slots += count) - count;
  const checkSize = (size: number) => check(size <= LARGEST, name, `at most ${LARGEST} steps in all`, size);

  function compile(step: ScriptStep, path: string, depth: number): Part {
    const each = (steps: readonly ScriptStep[], at: string) =>
      steps.map((inner, index) => compile(inner, `${at}[${index}]`, depth + 1));
    check(depth <= DEEPEST, name, `nested at most ${DEEPEST} deep`, depth);
    checkSize(++compiled);
    if (Array.isArray(step)) return inTurn(take(1), each(step, path));

    const keys = Object.keys(step ?? {});
    const [kind] = SHAPES.find((shape) => keys.includes(shape[0]) && keys.every((key) => shape.includes(key))) ?? [];
    check(kind !== undefined, path, 'a list, wait, until, do, together or loop', step);
    const at = `${path}.${kind}`;
    if ('wait' in step) return wait(take(2), nonNegative(at, step.wait));
    if ('together' in step) {
      check(Array.isArray(step.together), at, 'a list', step.together);
      return together(take(step.together.length), each(step.together, at));
    }
    if ('loop' in step) {
      const { times = Infinity } = step;
      const body = compile(step.loop, at, depth + 1);
      if (times === Infinity) check(body.length > EPSILON, at, 'steps that take time', step.loop);
      else whole(`${path}.times`, times, 1);
      return loop(take(1), body, times);
    }
    check(typeof (step as Record<string, unknown>)[kind] === 'string', at, 'a name', step);
    if ('until' in step) {
      const { timeout = Infinity } = step;
      return wait(take(2), timeout === Infinity ? timeout : nonNegative(`${path}.timeout`, timeout), step.until);
    }
    const { do: cueName, value = 0 } = step as { do: string; value?: number };
    return cue(cueName, finite(`${path}.value`, value));
  }

  const root = compile(script, name, 0);
  checkSize(root.size);
  return { ...root, slots };
}
