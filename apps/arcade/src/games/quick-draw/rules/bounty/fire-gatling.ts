import { launch } from './flights.ts';
import { GATLING, isLive, type Hunt } from './hunt.ts';

function spendRounds(hunt: Hunt, elapsed: number) {
  for (const { age } of hunt.fireRates.update(elapsed)) {
    const lane = hunt.held.at(-1);
    if (lane === undefined || hunt.ammunition === 0) return;
    launch(hunt, hunt.Bullet, { lane, at: hunt.now - age, lasts: GATLING.flight });
    hunt.events.push({ type: 'bullet', lane });
    if (--hunt.ammunition === 0) hunt.events.push({ type: 'empty', lane });
  }
}

/** The gun fires on, at the lane whose key went down last. */
export function fireGatling(hunt: Hunt) {
  if (isLive(hunt, 'gatling')) spendRounds(hunt, hunt.moved.now);
}

export function pullTrigger(hunt: Hunt) {
  if (!isLive(hunt, 'gatling')) return;
  if (hunt.held.length === 0) return hunt.fireRates.release(hunt.prop);
  hunt.fireRates.press(hunt.prop);
  // The first round leaves on the press itself.
  spendRounds(hunt, 0);
}
