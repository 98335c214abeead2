import { isOut, stickOf, wasThrown, type Camp } from '../camp.ts';
import { crossingTime } from '../stick.ts';
import { CATCH, FLARE, HEAT } from '../tuning.ts';

/** The press of a player who is out makes the fire flare. Under a passing stick, it heats that and counts towards a comeback. */
export function stokeFire(camp: Camp, player: number, at: number) {
  if (!isOut(camp, player)) return;
  const { Out } = camp;
  const isRested = at >= Out.pressedAt[player] + FLARE.rest;
  Out.pressedAt[player] = Math.max(at, Out.pressedAt[player]);
  if (!isRested) return;

  const stick = stickOf(camp);
  const isHit =
    stick !== undefined &&
    wasThrown(camp, stick) &&
    at >= camp.Throw.at[stick] + CATCH.ignored &&
    Math.abs(at - crossingTime(camp, stick)) <= FLARE.window;
  if (isHit) {
    camp.Stick.heat[stick] += HEAT.flare;
    Out.hits[player]++;
    camp.Tally.flares[player]++;
  }
  camp.events.push({ type: 'flare', seat: camp.Player.seat[player], isHit });
}
