import { rumble } from '../../../../input/rumble.ts';
import type { KartEvent } from '../../rules/world/events.ts';
import { kartOf, isPiloted } from '../../rules/world/readouts.ts';
import type { RaceFrame } from '../common/race-frame.ts';
import type { KartView } from '../karts/kart-view.ts';
import type { ChaseCamera } from './chase-camera.ts';

/** Blast radii within which a blast is felt. */
const BLAST_REACH = 4;
const RUMBLE = 260; // ms at full strength

/** From 0 to 1: how hard a kart feels what happened to it. */
function impactOf(event: KartEvent): number {
  if (event.type === 'wall' || event.type === 'bump') return 0.2 + 0.5 * event.force;
  if (event.type === 'land') return 0.7 * event.force;
  if (event.type === 'struck') return 0.9;
  if (event.type === 'splash') return 0.4 * event.force;
  if (event.type === 'boost') return 0.25;
  return event.type === 'spin' ? 0.6 : 0;
}

/** Shakes a camera, and the pad of `player`, if one of the people at this screen drives the kart. A rescue cuts the camera. */
export function feelImpacts({ race, events }: RaceFrame, kartView: KartView, chase: ChaseCamera, player: number): void {
  const kart = kartOf(race, kartView.seat);
  for (const event of events) {
    if (!('kart' in event)) continue;
    if (event.type === 'rescue' && event.kart === kart) chase.cut();
    const own = event.kart === kart ? impactOf(event) : 0;
    const impact =
      event.type === 'blast' ? 1 - kartView.position.distanceTo(event.at) / (BLAST_REACH * event.radius) : own;
    if (impact <= 0) continue;
    chase.shake.add(impact);
    if (player >= 0 && !isPiloted(race, kart)) rumble(player, impact, RUMBLE * impact);
  }
}
