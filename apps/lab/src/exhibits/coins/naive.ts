import type { Report } from '../../rig/journal.ts';

export function naive(report: Report) {
  let balance = 0;
  let coins: { wait: number; progress: number }[] = [];

  return {
    award() {
      for (let index = 0; index < 10; index++) {
        coins.push({ wait: index * 80, progress: 0 });
      }
    },
    buy() {
      // ✗ Money in the air can't be spent yet.
      report(balance >= 90 ? 'sold' : 'refused');
      if (balance >= 90) balance -= 90;
    },
    update(dt: number) {
      for (const coin of coins) {
        // ✗ Flies by the frame.
        if ((coin.wait -= dt) < 0) coin.progress += 1 / 36;
        // ✗ Ten rounded shares don't add up to 103.
        if (coin.progress >= 1) balance += Math.round(103 / 10);
      }
      coins = coins.filter((coin) => coin.progress < 1);
    },
    read: () => ({
      shown: balance,
      flying: coins.map((coin) => coin.progress),
    }),
  };
}
