import { createWallets } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';
import type { Report } from '../../rig/journal.ts';

export function exact(report: Report) {
  const world = createWorld();
  const wallets = createWallets(world);
  const purse = addEntity(world);
  wallets.add(purse);
  const { shown, coins } = wallets.Wallet;

  return {
    award: () => wallets.award(purse, 103, { stagger: 80 }),
    // Spends from the true balance, coins in flight included.
    buy: () => report(wallets.spend(purse, 90) ? 'sold' : 'refused'),
    update: (dt: number) => wallets.update(dt),
    read: () => ({
      shown: shown[purse],
      flying: coins[purse].map((coin) => coin.progress),
    }),
  };
}
