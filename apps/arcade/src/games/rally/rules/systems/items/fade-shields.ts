import { STEP } from '../../../../contract.ts';
import type { RaceWorld } from '../../world/race-world.ts';

export function fadeShields(race: RaceWorld) {
  for (const { type, entity } of race.shields.update(STEP)) {
    if (type !== 'expired') continue;
    race.shields.remove(entity);
    race.emit(entity, { type: 'shield-end' });
  }
}
