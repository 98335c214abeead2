import type { Scene } from 'three';
import type { Effects } from '../../../../art/effects/effects.ts';
import type { Spot } from '../scene/framing.ts';
import type { Picker } from '../scene/picking.ts';
import type { Appearance } from './appearances.ts';
import type { Costumes } from './costumes.ts';
import { createFigure, type Figure } from './figure.ts';

export interface Figures {
  show(appearances: readonly Appearance[], atOnce?: boolean): void;
  inLane(lane: number): Figure | undefined;
  update(spots: readonly Spot[], elapsed: number): void;
}

/** A crowd drops its outlines on the lowest quality, to stay within the triangles allowed. */
export function createFigures(
  scene: Scene,
  costumes: Costumes,
  effects: Effects,
  picker: Picker,
  isCrowd = false,
): Figures {
  const figures = [...costumes.values()].map((member) => createFigure(member, effects, !isCrowd));
  scene.add(...figures.map(({ actor }) => actor.object));
  for (const figure of figures) picker.add(figure.actor.object, () => figure.standsIn());
  /** The keys of the fallen whose lane the boss has needed. They leave for good, or the two would overlap. */
  const evicted = new Set<string>();
  return {
    show(appearances, atOnce = false) {
      if (atOnce) evicted.clear();
      const bossLane = appearances.find(({ isBoss }) => isBoss)?.lane;
      for (const { key, lane, animation, isBoss } of appearances)
        if (lane === bossLane && animation === 'fall' && !isBoss) evicted.add(key);
      [...costumes.keys()].forEach((costume, index) => {
        const appearance = appearances.find(
          (candidate) => candidate.costume === costume && !evicted.has(candidate.key),
        );
        figures[index].show(appearance, atOnce);
      });
    },
    inLane: (lane) => figures.find(({ appearance }) => appearance?.lane === lane),
    update(spots, elapsed) {
      for (const figure of figures) figure.update(spots, elapsed);
    },
  };
}
