import { setTimer, takeDue } from '../base/timers.ts';
import { GATLING, isLive, type Hunt } from '../bounty/hunt.ts';
import { LANES } from '../street/street.ts';
import { launch } from './flights.ts';

export function tossBottles(hunt: Hunt) {
  if (!isLive(hunt, 'gatling') || hunt.Gatling.volleys[hunt.gatling] === GATLING.volleys) return;
  const { random, phaseTimer } = hunt;
  const at = takeDue(hunt, phaseTimer);
  if (at !== undefined) {
    const lane = random.pick(LANES);
    for (let slot = 0; slot < GATLING.bottlesAVolley; slot++) {
      launch(hunt, hunt.Bottle, { lane, at, lasts: GATLING.bottleInAir, slot });
    }
    hunt.Gatling.volleys[hunt.gatling]++;
    hunt.events.push({ type: 'toss', lane });
  }
  if (!hunt.timers.has(phaseTimer))
    setTimer(hunt, phaseTimer, (at ?? hunt.clock.now) + random.int(...GATLING.betweenVolleys));
}
