import { clamp } from '@sundown/core';
import { isWithin } from '../../../tracks/course.ts';
import { overlapAt } from '../../../tracks/hazards.ts';
import type { Hazard } from '../../../tracks/track.ts';
import { hit } from '../../mechanics/hit.ts';
import { isFalling } from '../../mechanics/kart.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { isBeingRescued } from '../../world/readouts.ts';
import { HAZARD, STEP_SECONDS } from '../../world/tuning.ts';

/** Only a train is solid. A tin star ploughs through the rest, and keeps a kart from spinning at a train. */
function strike(race: RaceWorld, kart: number, { kind, line }: Hazard, overlap: number) {
  const motion = race.Motion[kart];
  const { forwardX, forwardZ } = line ?? race.Ground[kart];
  const [awayX, awayZ] = [-forwardZ * Math.sign(overlap), forwardX * Math.sign(overlap)];
  const isTrain = kind === 'train';
  const givesWay = isTrain || !race.shields.has(kart);
  if (race.state.time - motion.struckAt > HAZARD.quiet) {
    race.emit(kart, { type: 'struck', hazard: kind });
    hit(race, kart, kart, kind);
    if (givesWay) {
      motion.speed *= HAZARD.speedKept;
      motion.shoveX += awayX * HAZARD.shove;
      motion.shoveZ += awayZ * HAZARD.shove;
    }
  }
  motion.struckAt = race.state.time;
  if (!givesWay) return;
  const push = clamp(Math.abs(overlap), 0, (isTrain ? HAZARD.trainPush : HAZARD.push) * STEP_SECONDS);
  race.Pose.x[kart] += awayX * push;
  race.Pose.z[kart] += awayZ * push;
  if (isTrain && motion.speed * (motion.forwardX * awayX + motion.forwardZ * awayZ) < 0) motion.speed = 0;
}

/** Trains, cattle, carts and boulders spin the karts that they meet, and throw them aside. */
export function strikeKarts(race: RaceWorld) {
  for (const hazard of race.track.hazards) {
    for (const kart of race.karts()) {
      const { distance, offset, fork, height } = race.Ground[kart];
      if (fork !== hazard.fork || race.Pose.y[kart] - height > hazard.height) continue;
      for (const zone of hazard.zones) {
        if (!isWithin(zone, distance) || isBeingRescued(race, kart) || isFalling(race, kart)) continue;
        const place = { x: race.Pose.x[kart], z: race.Pose.z[kart], distance, offset };
        const overlap = overlapAt(hazard, place, race.state.time, HAZARD.reach);
        if (overlap !== 0) strike(race, kart, hazard, overlap);
      }
    }
  }
}
