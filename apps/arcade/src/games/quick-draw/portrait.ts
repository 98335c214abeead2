import { POSES } from '../../art/cast/poses.ts';
import { bust, type Portrait } from '../../art/portrait.ts';

export function portrait(): Portrait {
  return bust('slim', {
    mood: 'squint',
    arms: [
      POSES.idle.arms[0],
      [
        [0.6, -0.7, 0.4],
        [0.05, 0.7, 0.7],
      ],
    ],
    guns: [null, [-1.35, 1.2, 0]],
    look: [0, 0.1, 0.08],
  });
}
