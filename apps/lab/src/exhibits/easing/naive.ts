export function naive() {
  let [x, target] = [0, 0];

  return {
    move: () => (target = 100 - target),
    update() {
      // ✗ Closes 4% of the gap a frame, however long a frame is.
      x += (target - x) * 0.04;
    },
    read: () => ({ x, target }),
  };
}
