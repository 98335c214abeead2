import { smooth } from '@sundown/core';

export function exact() {
  let [x, target] = [0, 0];

  return {
    move: () => (target = 100 - target),
    update(dt: number) {
      // Closes half of the gap in every 280 ms.
      x = smooth(x, target, 280, dt);
    },
    read: () => ({ x, target }),
  };
}
