// The ways in which an effect joins one of its own kind. Every list is in the order in which its stacks end.
import { EPSILON } from '../time/precision.ts';

export interface Stack {
  strength: number;
  remaining: number;
}

interface Stacking {
  add(stacks: Stack[], added: Stack, cap: number): Stack[];
  strength(stacks: Stack[]): number;
}

const outlasts = (first: Stack, second: Stack) => first.remaining > second.remaining + EPSILON;
const covers = (first: Stack, second: Stack) => first.strength >= second.strength && !outlasts(second, first);
const total = (stacks: Stack[]) => stacks.reduce((sum, { strength }) => sum + strength, 0);

function insert(stacks: Stack[], added: Stack): Stack[] {
  return stacks.toSpliced(stacks.findLastIndex((stack) => !outlasts(stack, added)) + 1, 0, added);
}

function renew(stacks: Stack[], added: Stack, cap: number): Stack[] {
  const remaining = Math.max(added.remaining, stacks[0]?.remaining ?? 0);
  return [...stacks, added].slice(-cap).map(({ strength }) => ({ strength, remaining }));
}

export const STACKING = {
  /** It takes the new strength, and the later end. */
  refresh: { add: (stacks, added) => renew(stacks, added, 1), strength: total },
  /** Each stack runs out by itself. Past the cap, the one nearest its end goes. */
  stack: { add: (stacks, added, cap) => insert(stacks, added).slice(-cap), strength: total },
  /** All stacks end together, at the latest end. Past the cap, the oldest goes. */
  stackAndRefresh: { add: renew, strength: total },
  /** A weaker one is kept if it outlasts the stronger, so the first is the strongest. Past the cap, the weakest goes. */
  strongest: {
    add(stacks, added, cap) {
      if (stacks.some((stack) => covers(stack, added))) return stacks;
      const kept = stacks.filter((stack) => !covers(added, stack));
      return insert(kept, added).slice(0, cap);
    },
    strength: (stacks) => stacks[0]?.strength ?? 0,
  },
} satisfies Record<string, Stacking>;
