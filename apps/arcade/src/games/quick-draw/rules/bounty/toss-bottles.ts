import { setTimer, takeDue } from '../cues/clocks.ts';
import { LANES } from '../street/street.ts';
import { launch } from './flights.ts';
import { GATLING, isLive, type Hunt } from './hunt.ts';

export function tossBottles(hunt: Hunt) {
  if (!isLive(hunt, 'gatling') || hunt.volleys === GATLING.volleys) return;
  const { random, director } = hunt;
  const at = takeDue(hunt, director);
  if (at !== undefined) {
    const lane = random.pick(LANES);
    for (let slot = 0; slot < GATLING.bottlesAVolley; slot++) {
      launch(hunt, hunt.Bottle, { lane, at, lasts: GATLING.bottleInAir, slot });
    }
    hunt.volleys++;
    hunt.events.push({ type: 'toss', lane });
  }
  if (!hunt.timers.has(director)) setTimer(hunt, director, (at ?? hunt.now) + random.int(...GATLING.betweenVolleys));
}
