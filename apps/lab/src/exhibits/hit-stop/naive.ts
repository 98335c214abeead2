export function naive() {
  let [time, hitAt, frozen, slowed] = [0, 0, 0, 0];

  return {
    shoot() {
      hitAt = time;
      frozen = 5; // ✗ Counts frames, tuned by eye at 60 Hz.
      slowed = 36;
    },
    update(dt: number) {
      if (frozen > 0) frozen--;
      else if (slowed > 0) {
        slowed--;
        time += dt * 0.25;
      } else time += dt;
    },
    read: () => ({
      time,
      hitAt,
      frozen: frozen > 0,
      slowed: slowed > 0,
    }),
  };
}
