export function naive() {
  let [left, timer, flips] = [4000, 0, 0];

  return {
    refill: () => ([left, timer, flips] = [4000, 0, 0]),
    update(dt: number) {
      left -= dt;
      if (left > 3000 || left <= 0) return;
      const rate = 3 - (2 * left) / 3000;
      timer += (2 * rate * dt) / 1000;
      if (timer >= 1) {
        flips++;
        timer = 0; // ✗ Every flip is late, and the lateness adds up.
      }
    },
    read: () => ({
      visible: left > 0 && flips % 2 === 0,
      blinks: (flips + timer) / 2,
    }),
  };
}
