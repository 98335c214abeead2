import { levelOf } from '../../common/seating.ts';
import { FULL_PRESS, LATEST_DELIVERY } from '../../contract.ts';
import type { RoomRules } from '../../room-rules.ts';
import { CUPS, TRACK_PLANS } from '../tracks/index.ts';
import type { Rally } from './simulation.ts';
import { driversIn } from './waits.ts';
import { ACTION_TYPES, ActionType, CONTROLS } from './world/controls.ts';
import { entrantsOf } from './world/entrants.ts';
import type { RallyOptions } from './world/options.ts';

export const roomRules: RoomRules<Rally> = {
  offers: {
    mode: ['race', 'cup'],
    track: TRACK_PLANS.map(({ key }) => key),
    cup: Object.keys(CUPS),
    mirror: ['off', 'on'],
  },
  adapt({ options, seats }) {
    const karts = entrantsOf({ options: options as RallyOptions, seats }).map(({ vehicle }) => vehicle);
    return {
      options: { ...options, kart: karts[0], kart2: karts[1], ...levelOf(seats) },
      // Whoever has chosen no kart would otherwise get the first player's.
      seats: seats.map((seat, index) => ({ ...seat, choices: { kart: karts[index] } })),
    };
  },
  allows: ({ type, value }) => ACTION_TYPES.includes(type) && value >= 0 && value <= FULL_PRESS,
  awaits: (rally, seat) => rally.race.state.time > 0 && driversIn(rally).includes(seat),
  idleAfter: 12_000,
  held: [...CONTROLS.map((control) => ActionType[control]), ActionType.autoAccelerate],
  retires: ActionType.retire,
  // Only a start boost goes by a press's own time. GO comes at a known moment, so a false time wins no more than a true one.
  maxLate: LATEST_DELIVERY,
  identify: (event) => ('kart' in event ? `${event.type} ${event.kart}` : event.type),
};
