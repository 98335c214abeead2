import { rumble } from '../../../input/rumble.ts';
import type { KartHappening } from '../rules/events.ts';
import type { ChaseCamera } from './chase-camera.ts';
import type { Moment } from './moment.ts';
import type { Racer } from './racer.ts';

/** Blast radii within which a blast is felt. */
const BLAST_REACH = 4;
const RUMBLE = 260; // ms at full strength

/** From 0 to 1: how hard a kart feels what happened to it. */
function joltOf(event: KartHappening): number {
  if (event.type === 'wall' || event.type === 'bump') return 0.2 + 0.5 * event.force;
  if (event.type === 'land') return 0.7 * event.force;
  if (event.type === 'boost') return 0.25;
  return event.type === 'spin' ? 0.6 : 0;
}

/** Shakes a player's camera and pad. A rescue cuts the camera instead. */
export function feelJolts({ race, events }: Moment, racer: Racer, chase: ChaseCamera, isWatching: boolean): void {
  const kart = race.karts[racer.index];
  for (const event of events) {
    if (!('kart' in event)) continue;
    if (event.type === 'rescue' && event.kart === kart) chase.cut();
    const own = event.kart === kart ? joltOf(event) : 0;
    const jolt = event.type === 'blast' ? 1 - racer.position.distanceTo(event.at) / (BLAST_REACH * event.radius) : own;
    if (jolt <= 0) continue;
    chase.shake.add(jolt);
    if (!isWatching && race.Progress[kart].status === 'racing') rumble(racer.index, jolt, RUMBLE * jolt);
  }
}
