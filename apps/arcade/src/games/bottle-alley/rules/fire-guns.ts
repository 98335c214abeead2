import type { Gallery } from './gallery.ts';
import { landBullets } from './land-bullets.ts';
import { GUN } from './tuning.ts';

/** Notes a press or a release. It takes effect, at its own time, when `fireGuns` gets there. */
export function moveTrigger({ Trigger, guns, state }: Gallery, seat: number, isDown: boolean, stamp: number) {
  const gun = guns[seat];
  if (Trigger.isDown[gun] === isDown) return;
  const at = Math.max(stamp, state.settled, Trigger.downAt[gun], Trigger.upAt[gun]);
  Trigger.isDown[gun] = isDown;
  Trigger[isDown ? 'downAt' : 'upAt'][gun] = at;
  state.pending.push({ seat, at, isDown });
  state.pending.sort((a, b) => a.at - b.at);
}

/** Runs the guns up to one bullet's flight ago, and lands their bullets in the order in which they were fired. */
export function fireGuns(gallery: Gallery) {
  const { fireRates, guns, state } = gallery;
  const until = Math.max(state.now - GUN.flight, 0);
  const volleys = new Map<number, number[]>();
  function runTo(time: number) {
    for (const { entity, age } of fireRates.update(time - state.settled)) {
      volleys.set(time - age, [...(volleys.get(time - age) ?? []), guns.indexOf(entity)]);
    }
    state.settled = time;
  }

  while (state.pending.length > 0 && state.pending[0].at <= until) {
    const { seat, at, isDown } = state.pending.shift()!;
    runTo(at);
    if (isDown) fireRates.press(guns[seat]);
    else fireRates.release(guns[seat]);
  }
  runTo(until);
  for (const [at, seats] of volleys) landBullets(gallery, seats, at);
}
