import { expect, test } from 'vitest';
import { createRandom, createWallets } from '../index.ts';
import { setUp } from '../testing/drive.ts';

const amounts = (events) => events.map(({ amount }) => amount);

test('coins carry whole amounts that add up', () => {
  const { tool, entity } = setUp(createWallets);
  tool.award(entity, 103);
  expect(amounts(tool.update(5000))).toEqual([11, 11, 11, 10, 10, 10, 10, 10, 10, 10]);
  tool.award(entity, 3);
  expect(amounts(tool.update(5000))).toEqual([1, 1, 1]);
});

test('spending uses the true balance, and the rest comes off the coins in flight', () => {
  const { tool, entity } = setUp(createWallets, { balance: 20 });
  const read = () => [tool.Wallet.balance[entity], tool.Wallet.shown[entity]];
  tool.award(entity, 100, { coins: 10, flight: 600, stagger: 50 });
  expect(read()).toEqual([120, 20]);
  expect(tool.update(700).map(({ age }) => age)).toEqual([100, 50, 0]);
  expect(read()).toEqual([120, 50]);
  expect(tool.Wallet.coins[entity][0].progress).toBeCloseTo(550 / 600, 12);
  expect([tool.spend(entity, 121), tool.spend(entity, 90)]).toEqual([false, true]);
  expect(read()).toEqual([30, 0]);
  tool.update(5000);
  expect(read()).toEqual([30, 30]);
});

test('shown is never negative, and always the true balance less the coins in flight', () => {
  const { tool, entity } = setUp(createWallets);
  const { balance, shown, coins } = tool.Wallet;
  const random = createRandom(1);
  let expected = 0;
  for (let turn = 0; turn < 2000; turn++) {
    const amount = random.int(0, 150);
    if (random.chance(0.4)) {
      tool.award(entity, amount, { coins: random.int(1, 20) });
      expected += amount;
    } else if (tool.spend(entity, amount)) expected -= amount;
    tool.update(random.between(0, 200));
    expect(shown[entity]).toBeGreaterThanOrEqual(0);
    expect([balance[entity], amounts(coins[entity]).reduce((sum, part) => sum + part, shown[entity])]).toEqual([
      expected,
      expected,
    ]);
  }
});

test('refuses nonsense by name', () => {
  const { tool, entity } = setUp(createWallets);
  expect(() => tool.award(entity, 1.5)).toThrow(/^amount .* 1.5$/);
  expect(() => tool.award(entity, 5, { coins: 0 })).toThrow(/^coins .* 0$/);
  expect(() => tool.spend(entity, -1)).toThrow(/^amount .* -1$/);
  expect(tool.Wallet.balance[entity]).toBe(0);
});
