import { STEP } from '../../../contract.ts';
import type { Race } from '../race.ts';

export function fadeShields(race: Race) {
  for (const { type, entity } of race.shields.update(STEP)) {
    if (type !== 'expired') continue;
    race.shields.remove(entity);
    race.emit(entity, { type: 'shield-end' });
  }
}
