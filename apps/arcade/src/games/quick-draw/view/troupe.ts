import type { Scene } from 'three';
import type { Effects } from './effects.ts';
import type { Spot } from './framing.ts';
import type { Part } from './parts.ts';
import type { Picker } from './picking.ts';
import { createPuppet, type Puppet } from './puppet.ts';
import type { Costume } from './wardrobe.ts';

export interface Troupe {
  cast(parts: readonly Part[], atOnce?: boolean): void;
  inLane(lane: number): Puppet | undefined;
  update(spots: readonly Spot[], elapsed: number): void;
}

export function createTroupe(scene: Scene, costumes: readonly Costume[], effects: Effects, picker: Picker): Troupe {
  const puppets = costumes.map((costume) => createPuppet(costume, effects));
  scene.add(...puppets.map(({ actor }) => actor.object));
  for (const puppet of puppets) picker.add(puppet.actor.object, () => puppet.standsIn());
  /** The keys of the fallen whose lane the boss has needed. They leave for good, or the two would overlap. */
  const evicted = new Set<string>();
  return {
    cast(parts, atOnce = false) {
      if (atOnce) evicted.clear();
      const bossLane = parts.find(({ isBoss }) => isBoss)?.lane;
      for (const { key, lane, act, isBoss } of parts)
        if (lane === bossLane && act === 'fall' && !isBoss) evicted.add(key);
      costumes.forEach((costume, index) => {
        const part = parts.find((candidate) => candidate.costume === costume && !evicted.has(candidate.key));
        puppets[index].play(part, atOnce);
      });
    },
    inLane: (lane) => puppets.find(({ part }) => part?.lane === lane),
    update(spots, elapsed) {
      for (const puppet of puppets) puppet.update(spots, elapsed);
    },
  };
}
