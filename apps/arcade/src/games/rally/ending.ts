import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Viewport } from '../../stage/viewport.ts';
import type { Frame } from '../presentation.ts';
import type { Tags } from './hud/tags.tsx';
import type { Rally } from './rules/simulation.ts';
import type { Circuit } from './view/circuit.ts';
import type { RaceFrame, RallyPlay, RallySetup } from './view/common/race-frame.ts';
import { podiumPlaces } from './view/podium/places.ts';
import { createPodium } from './view/podium/podium.ts';

/** Real milliseconds that the karts roll on after the last finish, that the podium then has to itself, and that no ceremony outlasts. */
export const OUTRO = { rollOn: 1500, podium: 2100, ceremony: 45_000 };

/** What takes the picture over once a game has its result. */
interface Ending {
  update(frame: Frame<Rally>, raceFrame: RaceFrame): Viewport[];
  /** Whether the results may cover it. */
  isOver(): boolean;
  Overlay?: ComponentType;
  dispose(): void;
}

function podiumEnding(play: RallyPlay, circuit: Circuit, tags: Tags): Ending {
  const { simulation } = play;
  const podium = createPodium(simulation.race.track, podiumPlaces(simulation.result()!, play), play, circuit.tools);
  const { camera, group } = podium;
  const { scene } = circuit;
  let age = 0;
  circuit.tools.clear();
  scene.add(group);
  return {
    update(frame, raceFrame) {
      const { area, elapsed } = frame;
      age += elapsed;
      circuit.update({ ...raceFrame, elapsed }, () => podium.update(elapsed, frame));
      tags.followPodium(podium, frame, play);
      return [{ scene, camera, area, prepare: () => circuit.prepare(camera, group.position) }];
    },
    isOver: () => age >= OUTRO.podium,
    dispose: () => podium.dispose(),
  };
}

/** A podium, or for a cup its ceremony. That loads during the races, and the podium stands in if it could not. */
export function createEndings({ options }: RallySetup, circuit: Circuit, tags: Tags) {
  const current = signal<Ending | undefined>(undefined);
  let createCeremony: ((play: RallyPlay) => Ending) | undefined;
  if (options.mode === 'cup') {
    import('./ceremony/ceremony.ts')
      .then((loaded) => {
        ({ createCeremony } = loaded);
        return loaded.loadCeremonySounds();
      })
      .catch(() => {});
  }
  return {
    current,
    open(play: RallyPlay) {
      tags.clear();
      current.value = createCeremony?.(play) ?? podiumEnding(play, circuit, tags);
    },
    close() {
      current.peek()?.dispose();
      current.value = undefined;
    },
  };
}
