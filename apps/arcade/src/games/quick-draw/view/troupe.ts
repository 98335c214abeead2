import type { Scene } from 'three';
import type { Effects } from './effects.ts';
import type { Spot } from './framing.ts';
import type { Part } from './parts.ts';
import { createPuppet, type Puppet } from './puppet.ts';
import type { Costume } from './wardrobe.ts';

export interface Troupe {
  cast(parts: readonly Part[], atOnce?: boolean): void;
  /** Whoever is in a lane. One who still stands comes before one who has fallen there. */
  inLane(lane: number): Puppet | undefined;
  update(spots: readonly Spot[], elapsed: number): void;
}

export function createTroupe(scene: Scene, costumes: readonly Costume[], effects: Effects): Troupe {
  const puppets = costumes.map((costume) => createPuppet(costume, effects));
  scene.add(...puppets.map(({ actor }) => actor.object));
  return {
    cast(parts, atOnce = false) {
      costumes.forEach((costume, index) => {
        const part = parts.find((candidate) => candidate.costume === costume);
        puppets[index].play(part, atOnce);
      });
    },
    inLane(lane) {
      const there = puppets.filter(({ part }) => part?.lane === lane);
      return there.find(({ part }) => part?.act !== 'fall') ?? there[0];
    },
    update(spots, elapsed) {
      for (const puppet of puppets) puppet.update(spots, elapsed);
    },
  };
}
