import type { Report } from '../../rig/journal.ts';

export function naive(report: Report) {
  let [left, grace, held] = [0, 0, true];

  function changeHands(inHand: boolean) {
    if (left <= 0 || held === inHand) return;
    [held, grace] = [inHand, inHand ? 1000 : 0];
    report(inHand ? 'caught' : 'thrown');
  }

  return {
    light: () => ([left, grace, held] = [3000, 0, true]),
    throw: () => changeHands(false),
    catch: () => changeHands(true),
    update(dt: number) {
      // ✗ A frame is all grace or all burning, never some of each.
      if (grace > 0) grace -= dt;
      else if (left > 0 && (left -= dt) <= 0) report('blast');
    },
    read: () => ({ left }),
  };
}
