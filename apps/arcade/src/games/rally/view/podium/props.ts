import { CAST, wearing } from '../../../../art/cast/cast.ts';
import { Builder } from '../../../../art/mesh/builder.ts';
import { trophy, type Trophy } from '../../../../art/scenery/trophy.ts';
import type { RallySetup } from '../common/race-frame.ts';
import { liveryOf } from '../karts/liveries.ts';

export const dressed = (setup: RallySetup, seat: number) =>
  wearing(CAST[setup.seats[seat].character], liveryOf(setup, seat).hat);

export function buildTrophy(prize: Trophy) {
  const builder = new Builder({ outline: 0.03 });
  trophy(builder, prize);
  return builder.build({ castShadow: false });
}
