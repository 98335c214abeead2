import { PALETTE } from '@sundown/assets/look/palette.ts';
import { Group, Vector3 } from 'three';
import { createParticles } from './particles.ts';
import { times } from '../mesh/patterns.ts';
import { jitter, pick, random } from '../mesh/random.ts';
import { isOnBeat } from '../../stage/beat.ts';

const COLOURS = [PALETTE.gold, PALETTE.blossom, '#7df0c0', '#8ff0ff', '#d9a0ff'];
/** Milliseconds between two rockets, which keeps them under three a second, and between two handfuls of confetti. */
const EVERY = { rocket: 650, confetti: 200 };
/** The bangs stop, so that the ceremony can be left on the screen. */
const HEARD_FOR = 9000;
/** Where rockets burst unless told, by turns, as x and y. They are mirrored. */
const BURSTS = [
  [10, 9.6],
  [2.6, 7],
  [15, 11],
];
const RAYS = 22;

/** Rockets behind a stage, and confetti before its edge at z = `front`. `bang` is told which way to pan a rocket's sound. */
export function createFireworks(front: number, bang: (pan: number) => void, bursts = BURSTS) {
  const [sparkles, confetti] = [createParticles('sparkles', 140), createParticles('confetti', 220)];
  let rockets = 0;

  function burst() {
    const side = rockets % 2 ? 1 : -1;
    const [x, y] = bursts[rockets++ % bursts.length];
    const position = new Vector3(side * x + jitter(1), y + jitter(0.6), -13);
    const speed = random(9, 12);
    for (const [share, colour] of [
      [1, pick(COLOURS)],
      [0.58, pick(COLOURS)],
    ] as const) {
      times(RAYS, (ray) => {
        const angle = (2 * Math.PI * (ray + share)) / RAYS;
        const velocity = [Math.cos(angle) * speed * share, Math.sin(angle) * speed * share, 0] as const;
        sparkles.emit({ position, velocity, size: 0.42, life: 1400, colour });
      });
    }
    return side;
  }

  return {
    object: new Group().add(sparkles.mesh, confetti.mesh),
    /** `time` counts from the first rocket. Before it, nothing flies. */
    update(time: number, elapsed: number) {
      if (time >= 0 && time < elapsed) {
        for (const side of [-1, 1])
          confetti.emit({
            position: [side * 4, 1.6, front + 1],
            count: 60,
            velocity: [-side * 4, 12, 2],
            spread: 4.5,
          });
      }
      if (time >= 0 && isOnBeat(EVERY.rocket, time, elapsed)) {
        const side = burst();
        if (time < HEARD_FOR) bang(side * 0.6);
      }
      if (time >= 0 && isOnBeat(EVERY.confetti, time, elapsed)) {
        confetti.emit({ position: [jitter(6), 9.5, front + 2], count: 9, scatter: 1.2, spread: 3, life: 4200 });
      }
      sparkles.update(elapsed);
      confetti.update(elapsed);
    },
  };
}
