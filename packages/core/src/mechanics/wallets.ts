import type { World } from 'bitecs';
import { check, nonNegative, positive, whole } from '../check.ts';
import { EPSILON } from '../time/precision.ts';
import { createStore } from '../world/store.ts';
import type { Columns, Tool, ToolEvent } from '../world/tool.ts';

export interface AwardOptions {
  /** Into how many coins the amount is split: 10 by default, and never more than the amount. */
  coins?: number;
  /** How long each coin flies: 600 by default. */
  flight?: number;
  /** The time between one coin's start and the next's: 50 by default. */
  stagger?: number;
}

export interface Coin {
  /** Counts up within a wallet, so that a view can tell its coins apart. */
  id: number;
  amount: number;
  /** The time until it lands. */
  remaining: number;
  flight: number;
  /** From 0 to 1 along its flight. 0 while it waits to start. */
  progress: number;
}

export interface Wallet {
  /** The true balance. */
  balance: number;
  /** The balance to show: the true one less the coins in flight. */
  shown: number;
  /** The coins in flight, the next to land first. */
  coins: readonly Coin[];
  minted: number;
}

export type WalletEvent = ToolEvent<'landed'> & { coin: number; amount: number };

export interface Wallets extends Tool<WalletEvent> {
  readonly Wallet: Columns<Wallet>;
  add(entity: number, options?: { balance?: number }): void;
  /** Credits a whole amount at once, and sends coins that raise the shown balance as they land. */
  award(entity: number, amount: number, options?: AwardOptions): void;
  /** Returns false, and takes nothing, if the true balance is too low. */
  spend(entity: number, amount: number): boolean;
}

const MOST_COINS = 10_000;

const byLanding = (first: Coin, second: Coin) =>
  Math.abs(first.remaining - second.remaining) > EPSILON ? first.remaining - second.remaining : first.id - second.id;

/** Flying coins: a balance that is true at once, and shown as the coins land. */
export function createWallets(world: World): Wallets {
  const store = createStore<Wallet, WalletEvent>(world, 'Wallet', { balance: 0, shown: 0, coins: [], minted: 0 });
  const Wallet = store.component;

  return {
    Wallet,
    add: (entity, { balance = 0 } = {}) => store.add(entity, { balance: whole('balance', balance, 0), shown: balance }),
    award(entity, amount, { coins = 10, flight = 600, stagger = 50 } = {}) {
      store.expect(entity);
      check(whole('coins', coins, 1) <= MOST_COINS, 'coins', `at most ${MOST_COINS}`, coins);
      positive('flight', flight);
      nonNegative('stagger', stagger);
      const count = Math.min(coins, whole('amount', amount, 0));
      Wallet.balance[entity] = whole('balance', Wallet.balance[entity] + amount);
      const minted = Array.from({ length: count }, (_, index) => ({
        id: Wallet.minted[entity]++,
        amount: Math.floor(amount / count) + Number(index < amount % count),
        remaining: flight + index * stagger,
        flight,
        progress: 0,
      }));
      Wallet.coins[entity] = [...Wallet.coins[entity], ...minted].sort(byLanding);
    },
    spend(entity, amount) {
      store.expect(entity);
      if (whole('amount', amount, 0) > Wallet.balance[entity]) return false;
      Wallet.balance[entity] -= amount;
      let owed = Math.max(amount - Wallet.shown[entity], 0);
      Wallet.shown[entity] -= amount - owed;
      // The last coins give way first: they are the least likely to be on the screen yet.
      for (const coin of Wallet.coins[entity].toReversed()) {
        const taken = Math.min(coin.amount, owed);
        coin.amount -= taken;
        owed -= taken;
      }
      Wallet.coins[entity] = Wallet.coins[entity].filter((coin) => coin.amount > 0);
      return true;
    },
    ...store.toolForEach((entity, dt) => {
      let landed = 0;
      for (const coin of Wallet.coins[entity]) {
        coin.remaining -= dt;
        coin.progress = Math.max(1 - coin.remaining / coin.flight, 0);
        if (coin.remaining > EPSILON) continue;
        landed++;
        Wallet.shown[entity] += coin.amount;
        store.emit({ type: 'landed', entity, age: -coin.remaining, coin: coin.id, amount: coin.amount });
      }
      if (landed > 0) Wallet.coins[entity] = Wallet.coins[entity].filter((coin) => coin.remaining > EPSILON);
    }),
  };
}
