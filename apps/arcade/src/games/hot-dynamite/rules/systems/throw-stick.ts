import { lerp } from '@sundown/core';
import { removeComponent } from 'bitecs';
import { areOnline } from '../../../common/seating.ts';
import { aimAt } from '../aim.ts';
import { isHeld, put, stickOf, type Camp } from '../camp.ts';
import { blastTime, burnTo } from '../stick.ts';
import { CATCH, FLIGHT, HEAT, ONLINE } from '../tuning.ts';

/** The holder's press throws at whoever is under the aim. The hotter the stick, the faster and the harder to catch. */
export function throwStick(camp: Camp, player: number, at: number) {
  const { world, Stick, Held } = camp;
  const stick = stickOf(camp);
  if (stick === undefined || !isHeld(camp, stick) || Held.by[stick] !== player) return;
  if (at < Held.readyAt[stick] || at >= blastTime(camp, stick)) return;

  const { target, isBullseye } = aimAt(camp, stick, at);
  const heat = Stick.heat[stick] + (HEAT.minute * at) / 60_000;
  const duration = lerp(...FLIGHT.duration, heat) * (isBullseye ? FLIGHT.fastball : 1);
  burnTo(camp, stick, at);
  camp.fuses.throw(stick);
  removeComponent(world, stick, Held);
  put(world, stick, camp.Throw, {
    from: player,
    to: target,
    at,
    landsAt: at + Math.round(Math.max(duration, FLIGHT.shortest)) + (areOnline(camp.seats) ? ONLINE.flight : 0),
    window: Math.round(Math.max(lerp(...CATCH.window, heat), CATCH.narrowest)),
    isFastball: Number(isBullseye),
    isWhiffed: 0,
    isReplayed: 0,
  });
  Stick.heat[stick] += HEAT.throw;
  camp.Tally.fastballs[player] += Number(isBullseye);
  camp.events.push({ type: 'throw', seat: camp.Player.seat[player], isFastball: isBullseye });
}
