import { PALETTE } from '@sundown/assets/look/palette.ts';
import { ease, tween } from '@sundown/core';
import { Vector3 } from 'three';
import type { Burst } from '../../../../art/effects/particles.ts';
import type { KartEvent } from '../../rules/world/events.ts';
import { locate } from '../../tracks/locate.ts';
import type { RaceFrame } from '../common/race-frame.ts';
import type { KartView } from '../karts/kart-view.ts';
import type { Toolkit } from './toolkit.ts';

type Pool = 'dust' | 'sparks' | 'sparkles' | 'stars' | 'confetti';
/** What flies off a kart. `rise` is metres above its wheels. */
type Spray = Omit<Burst, 'position' | 'velocity'> & { pool: Pool; rise: number };

/** By the event's type, or for a splash by its surface. */
const SPRAYS: Partial<Record<KartEvent['type'] | 'water' | 'mud', readonly Spray[]>> = {
  water: [{ pool: 'sparks', rise: 0.5, count: 40, scatter: 1, spread: 8, size: 0.8, life: 600, colour: '#d8f8ff' }],
  mud: [{ pool: 'confetti', rise: 0.8, count: 18, scatter: 1, spread: 6, size: 0.22, life: 600, colour: '#5c3830' }],
  struck: [{ pool: 'stars', rise: 1.5, count: 10, spread: 9, size: 0.5 }],
  land: [{ pool: 'dust', rise: 0.1, count: 4, scatter: 0.8, spread: 2, life: 350 }],
  trick: [{ pool: 'stars', rise: 1.5, count: 7, spread: 5, size: 0.3 }],
  boost: [{ pool: 'sparks', rise: 1, count: 12, spread: 5, size: 0.35 }],
  wall: [{ pool: 'sparks', rise: 0.6, count: 14, scatter: 0.8, spread: 6, size: 0.3 }],
  bump: [{ pool: 'stars', rise: 1.2, count: 3, spread: 5, size: 0.25, life: 400 }],
  crate: [
    { pool: 'confetti', rise: 1.4, count: 12, spread: 7, size: 0.3, life: 600, colour: PALETTE.woodPale },
    { pool: 'sparkles', rise: 1.6, count: 6, spread: 6, size: 0.4 },
  ],
  blocked: [{ pool: 'stars', rise: 1.5, count: 12, spread: 9, size: 0.4 }],
  shrugged: [{ pool: 'sparkles', rise: 2, count: 8, spread: 5, size: 0.4 }],
  'stick-caught': [{ pool: 'sparkles', rise: 2.5, count: 6, spread: 4, size: 0.4 }],
  rescue: [{ pool: 'dust', rise: 1, count: 14, scatter: 1.3, spread: 3, size: 0.6 }],
  finish: [{ pool: 'confetti', rise: 4.5, count: 50, scatter: 2, spread: 7, size: 0.17 }],
};

const FIREBALL = [
  { colour: '#fff2a8', count: 6, size: 1.3, spread: 9, life: 380 },
  { colour: '#ffc33d', count: 7, size: 1.1, spread: 12, life: 450 },
  { colour: '#ff6a2a', count: 8, size: 1, spread: 14, life: 520 },
  { colour: '#7a5a80', count: 7, size: 0.8, spread: 15, life: 850 },
];
const SHOCK = { duration: 380, ease: ease.outCubic };
/** The air slows a spray, so it starts a little faster than its kart to stay in the picture. */
const CARRIED = 1.05;

/** Returns a system that answers events with particles. */
export function createBursts(tools: Toolkit, kartViews: readonly KartView[]) {
  let shocks: { centre: Vector3; radius: number; start: number }[] = [];

  /** `centre` is on the ground. */
  function blast(centre: Vector3, radius: number, start: number) {
    shocks.push({ centre, radius, start });
    const position = centre.clone().setY(centre.y + 1.5);
    for (const puffs of FIREBALL) tools.dust.emit({ position, velocity: [0, 6, 0], scatter: 0.8, ...puffs });
    tools.sparks.emit({ position, velocity: [0, 9, 0], count: 36, spread: 20, size: 0.8, life: 550 });
  }

  return function drawBursts({ race, events, clock }: RaceFrame) {
    for (const event of events) {
      if (!('kart' in event)) continue;
      if (event.type === 'blast') {
        const { x, z } = event.at;
        const { height } = locate(race.track, x, z, race.Ground[event.kart].distance);
        blast(new Vector3(x, height, z), event.radius, clock);
      }
      const kartView = kartViews[race.Kart.seat[event.kart]];
      for (const { pool, rise, ...spray } of SPRAYS[event.type === 'splash' ? event.surface : event.type] ?? []) {
        const { x, y, z } = kartView.position;
        const velocity = kartView.velocity.clone().multiplyScalar(CARRIED).setY(2);
        tools[pool].emit({ ...spray, position: [x, y + rise, z], velocity });
      }
    }
    shocks = shocks.filter(({ start }) => clock - start < SHOCK.duration);
    for (const { centre, radius, start } of shocks) {
      const grown = tween(clock - start, SHOCK);
      const reach = 0.5 + grown * radius;
      tools.hoops.add([centre.x, centre.y + 0.3, centre.z], { scale: [reach, 2, reach] }, PALETTE.flash);
      tools.glow([centre.x, centre.y + 2, centre.z], 3 * radius * (1 - grown * grown), '#ff8a2a');
    }
  };
}
