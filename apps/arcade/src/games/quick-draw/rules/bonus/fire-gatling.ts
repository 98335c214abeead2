import { GATLING, heldKeys, isLive, type Hunt } from '../bounty/hunt.ts';
import { launch } from './flights.ts';

function fireBullets(hunt: Hunt, elapsed: number) {
  for (const { age } of hunt.fireRates.update(elapsed)) {
    const lane = heldKeys(hunt).at(-1);
    if (lane === undefined || hunt.Gatling.ammunition[hunt.gatling] === 0) return;
    launch(hunt, hunt.Bullet, { lane, at: hunt.clock.now - age, lasts: GATLING.flight });
    hunt.events.push({ type: 'bullet', lane });
    if (--hunt.Gatling.ammunition[hunt.gatling] === 0) hunt.events.push({ type: 'empty', lane });
  }
}

/** The gun fires on, at the lane whose key went down last. */
export function fireGatling(hunt: Hunt) {
  if (isLive(hunt, 'gatling')) fireBullets(hunt, hunt.stop.elapsed);
}

export function pullTrigger(hunt: Hunt) {
  if (!isLive(hunt, 'gatling')) return;
  if (heldKeys(hunt).length === 0) return hunt.fireRates.release(hunt.gatling);
  hunt.fireRates.press(hunt.gatling);
  // The first bullet leaves on the press itself.
  fireBullets(hunt, 0);
}
