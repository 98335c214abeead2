import { createViewClock, type ViewClock } from '@sundown/core';
import type { PerspectiveCamera, Scene } from 'three';
import { createCamera } from '../../../stage/lens.ts';
import { createShake, type Shake } from '../../../stage/shake.ts';
import type { QuickDrawOptions } from '../rules/modes.ts';
import { LANES } from '../rules/street/street.ts';
import { createEffects, type Effects } from './effects.ts';
import { createFraming, type Framing } from './framing.ts';
import { createPicker, type Picker } from './picking.ts';
import { createSidearm, type Sidearm } from './sidearm.ts';
import { createTroupe, type Troupe } from './troupe.ts';
import { costumesFor } from './wardrobe.ts';

/** All that moves in the picture. */
export interface FilmSet {
  camera: PerspectiveCamera;
  framing: Framing;
  shake: Shake;
  /** Freezes and slows the animation, never the rules. */
  clock: ViewClock;
  /** How far the camera leans in on a last shot, from 0 to 1, and where across the street. */
  closeUp: { amount: number; x: number };
  effects: Effects;
  picker: Picker;
  troupe: Troupe;
  sidearm: Sidearm;
}

export function createFilmSet(scene: Scene, options: QuickDrawOptions): FilmSet {
  const isDuel = options.mode === 'duel';
  const effects = createEffects(scene);
  const camera = createCamera();
  const picker = createPicker(camera);
  return {
    camera,
    framing: createFraming(isDuel ? Math.max(2, Number(options.players)) : LANES.length, isDuel),
    shake: createShake(),
    clock: createViewClock(),
    closeUp: { amount: 0, x: 0 },
    effects,
    picker,
    troupe: createTroupe(scene, costumesFor(options), effects, picker),
    sidearm: createSidearm(scene),
  };
}
