import type { Race } from './race.ts';
import { RESCUE } from './tuning.ts';

/* What the core's tools know of a kart or a stick, for views and pilots. Times are milliseconds. */

/** From 0 to 1. At 1 the spur is ready. */
export const spurFill = (race: Race, kart: number) => race.spurs.Cooldown.fill[kart];

export const boostLeft = ({ timers }: Race, kart: number) =>
  timers.boost.has(kart) ? timers.boost.Timer.remaining[kart] : 0;

/** Until a kart that is still out is retired. */
export const timeLeft = ({ timers }: Race, kart: number) =>
  timers.deadline.has(kart) ? timers.deadline.Timer.remaining[kart] : Infinity;

/** How long a kart has been trying to drive without making headway. */
export const stuckFor = ({ timers }: Race, kart: number) =>
  timers.stuck.has(kart) ? RESCUE.patience - timers.stuck.Timer.remaining[kart] : 0;

/** To add to the heading. It winds down to 0 as the spin-out ends. */
export const spinAngle = (race: Race, kart: number) => race.Motion[kart].spin;

/** True for a while after too many hits in a row. */
export const isImmune = (race: Race, kart: number) => race.stuns.Stun.immune[kart] > 0;

/** A kart's tin star, if it has one on. It blinks as it runs out. */
export function shieldOf({ shields }: Race, kart: number) {
  if (!shields.has(kart)) return undefined;
  return { remaining: shields.Blink.remaining[kart], visible: shields.Blink.visible[kart] === 1 };
}

export const fuseLeft = (race: Race, stick: number) => race.fuses.Fuse.remaining[stick];

export const stickHeldBy = ({ sticks, Stick }: Race, kart: number) =>
  sticks.find((stick) => Stick[stick].state === 'held' && Stick[stick].owner === kart);

export const ropeOf = ({ ropes, Rope }: Race, kart: number) => ropes.find((rope) => Rope[rope].owner === kart);
