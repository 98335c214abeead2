import { createViewClock, type ViewClock } from '@sundown/core';
import type { PerspectiveCamera, Scene } from 'three';
import { createCamera } from '../../../stage/lens.ts';
import { createShake, type Shake } from '../../../stage/shake.ts';
import type { ViewSetup } from '../../presentation.ts';
import { isDuel, type QuickDrawOptions } from '../rules/modes.ts';
import { LANES } from '../rules/street/street.ts';
import { costumesFor } from './figures/costumes.ts';
import { createFigures, type Figures } from './figures/figures.ts';
import { createPlayerGun, type PlayerGun } from './player-gun.ts';
import { createEffects, type Effects } from '../../../art/effects/effects.ts';
import { createFraming, type Framing } from './scene/framing.ts';
import { createPicker, type Picker } from './scene/picking.ts';

/** All that moves in the picture. */
export interface SceneParts {
  camera: PerspectiveCamera;
  framing: Framing;
  shake: Shake;
  /** Freezes and slows the animation, never the rules. */
  clock: ViewClock;
  /** How far the camera leans in on a last shot, from 0 to 1, and where across the street. */
  closeUp: { amount: number; x: number };
  effects: Effects;
  picker: Picker;
  figures: Figures;
  gun: PlayerGun;
}

export function createSceneParts(scene: Scene, setup: ViewSetup<QuickDrawOptions>): SceneParts {
  const { options, seats } = setup;
  const effects = createEffects(scene);
  const camera = createCamera();
  const picker = createPicker(camera);
  const framing = createFraming(isDuel(options) ? Math.max(2, seats.length) : LANES.length, isDuel(options));
  return {
    camera,
    framing,
    shake: createShake(),
    clock: createViewClock(),
    closeUp: { amount: 0, x: 0 },
    effects,
    picker,
    figures: createFigures(scene, costumesFor(setup), effects, picker, framing.isCrowd),
    gun: createPlayerGun(scene),
  };
}
