import { FULL_PRESS, LATEST_DELIVERY } from '../../contract.ts';
import type { RoomRules } from '../../room-rules.ts';
import { TRACK_PLANS } from '../tracks/index.ts';
import type { Rally } from './simulation.ts';
import { driversIn } from './waits.ts';
import { ActionType, CONTROLS } from './world/controls.ts';

const TYPES: readonly number[] = Object.values(ActionType);

export const roomRules: RoomRules<Rally> = {
  offers: { mode: ['race', 'cup'], track: TRACK_PLANS.map(({ key }) => key) },
  allows: ({ type, value }) => TYPES.includes(type) && value >= 0 && value <= FULL_PRESS,
  awaits: (rally, seat) => rally.race.state.time > 0 && driversIn(rally).includes(seat),
  idleAfter: 12_000,
  held: [...CONTROLS.map((control) => ActionType[control]), ActionType.autoAccelerate],
  // Only a start boost goes by a press's own time. GO comes at a known moment, so a false time wins no more than a true one.
  maxLate: LATEST_DELIVERY,
};
