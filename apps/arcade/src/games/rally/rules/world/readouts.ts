import { hasComponent } from 'bitecs';
import type { RaceWorld } from './race-world.ts';
import { RESCUE } from './tuning.ts';

/* What the tags and the core's tools tell of a kart, a crate or a stick. Times are milliseconds. */

/** Undefined for a seat that is in another heat. */
export const findKart = ({ karts, Kart }: RaceWorld, seat: number) => karts().find((kart) => Kart.seat[kart] === seat);

/** Of a seat that is on the track. */
export const kartOf = (race: RaceWorld, seat: number) => findKart(race, seat)!;

export const seatsOnTrack = ({ karts, Kart }: RaceWorld) => karts().map((kart) => Kart.seat[kart]);

export const entrantOf = ({ entrants, Kart }: RaceWorld, kart: number) => entrants[Kart.seat[kart]];

export const isRacing = (race: RaceWorld, kart: number) => race.kartsRacing().includes(kart);

export const hasFinished = ({ timing }: RaceWorld, kart: number) => timing.Racer.finished[kart] === 1;

export const isPersonsKart = ({ world, Person }: RaceWorld, kart: number) => hasComponent(world, kart, Person);

/** True for a rival, for a kart that is out of the race, and for a seat that is handed over. */
export const isPiloted = (race: RaceWorld, kart: number) => race.piloted().includes(kart);

/** Whether a computer is racing in a person's place. */
export const isHandedOver = (race: RaceWorld, kart: number) =>
  isPiloted(race, kart) && race.peopleRacing().includes(kart);

export const isBeingRescued = ({ timers }: RaceWorld, kart: number) => timers.rescue.has(kart);

/** True while a crate's item is still being drawn, and can't be used. */
export const isItemRolling = ({ timers }: RaceWorld, kart: number) => timers.roll.has(kart);

export const isBroken = ({ timers }: RaceWorld, crate: number) => timers.crate.has(crate);

/** From 0 to 1. At 1 the spur is ready. */
export const spurFill = (race: RaceWorld, kart: number) => race.spurs.Cooldown.fill[kart];

export const boostLeft = ({ timers }: RaceWorld, kart: number) =>
  timers.boost.has(kart) ? timers.boost.Timer.remaining[kart] : 0;

/** Until a kart that is still out is retired. */
export const timeLeft = ({ timers }: RaceWorld, kart: number) =>
  timers.deadline.has(kart) ? timers.deadline.Timer.remaining[kart] : Infinity;

/** How long a kart has been trying to drive without making headway. */
export const stuckFor = ({ timers }: RaceWorld, kart: number) =>
  timers.stuck.has(kart) ? RESCUE.patience - timers.stuck.Timer.remaining[kart] : 0;

/** To add to the heading. It winds down to 0 as the spin-out ends. */
export const spinAngle = (race: RaceWorld, kart: number) => race.Motion[kart].spin;

/** True for a while after too many hits in a row. */
export const isImmune = (race: RaceWorld, kart: number) => race.stuns.Stun.immune[kart] > 0;

/** A kart's tin star, if it has one on. It blinks as it runs out. */
export function shieldOf({ shields }: RaceWorld, kart: number) {
  if (!shields.has(kart)) return undefined;
  return { remaining: shields.Blink.remaining[kart], visible: shields.Blink.visible[kart] === 1 };
}

export const fuseLeft = (race: RaceWorld, stick: number) => race.fuses.Fuse.remaining[stick];

export const stickHeldBy = ({ sticks, Stick }: RaceWorld, kart: number) =>
  sticks().find((stick) => Stick[stick].state === 'held' && Stick[stick].owner === kart);

export const ropeOf = ({ ropes, Rope }: RaceWorld, kart: number) => ropes().find((rope) => Rope[rope].owner === kart);

/** The item that a press would use. */
export const readyItem = (race: RaceWorld, kart: number) =>
  isItemRolling(race, kart) ? undefined : race.ItemSlot[kart].item;
