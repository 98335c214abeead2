import { useSignal } from '@preact/signals';
import { Icon } from '@sundown/assets/look/icon.tsx';
import { createWallets, ease, lerp, type Coin } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';
import { useRef } from 'preact/hooks';
import { playSound } from '../../audio/audio.ts';
import { prefersReducedMotion } from '../../stage/motion.ts';
import { useFrames } from '../../ui/use-frames.ts';
import { balance, flyingCounter, Purse } from './purse.tsx';

const FLIGHT = { coins: 12, flight: 900, stagger: 80 };
/** Pixels by which coins fan out on their way. */
const SPREAD = 70;

const world = createWorld();
const wallets = createWallets(world);
const { Wallet } = wallets;
const entity = addEntity(world);
// Only what is earned from here on flies.
wallets.add(entity, { balance: balance.value });

function FlyingCoin({ coin: { id, progress }, from }: { coin: Coin; from: { x: number; y: number } }) {
  const along = ease.inOutQuad(progress);
  const bulge = Math.sin(progress * Math.PI) * SPREAD;
  const x = lerp(from.x, 0, along) + bulge * Math.sin(id * 2.4);
  const y = lerp(from.y, 0, along) + bulge * Math.cos(id * 2.4);
  return (
    <span class="flying-coin" style={{ translate: `${x}px ${y}px`, scale: `${Math.cos(progress * 4 * Math.PI)} 1` }}>
      <Icon name="coin" />
    </span>
  );
}

/** The coin counter. What was earned since it last showed flies in from `#payout`, and counts as it lands. */
export function CoinCounter() {
  const counter = useRef<HTMLSpanElement>(null);
  const view = useSignal({ shown: Wallet.shown[entity], coins: [] as readonly Coin[], from: { x: 0, y: 0 } });

  useFrames((elapsed) => {
    const change = balance.value - Wallet.balance[entity];
    if (change === 0 && Wallet.coins[entity].length === 0) return;
    if (change < 0) wallets.spend(entity, -change);
    const landed = wallets.update(elapsed).at(-1);
    if (landed) playSound('coin', { rate: 1 + (landed.coin % FLIGHT.coins) * 0.03 });
    if (change > 0) wallets.award(entity, change, FLIGHT);
    const target = counter.current!.getBoundingClientRect();
    const source = document.getElementById('payout')?.getBoundingClientRect() ?? {
      x: innerWidth / 2,
      y: innerHeight / 2,
    };
    view.value = {
      shown: Wallet.shown[entity],
      coins: prefersReducedMotion()
        ? []
        : Wallet.coins[entity].filter(({ progress }) => progress > 0).map((coin) => ({ ...coin })),
      from: { x: source.x - target.x, y: source.y - target.y },
    };
  });

  const { shown, coins, from } = view.value;
  return (
    <Purse shown={shown} iconRef={counter}>
      {coins.map((coin) => (
        <FlyingCoin key={coin.id} coin={coin} from={from} />
      ))}
    </Purse>
  );
}

flyingCounter.value = CoinCounter;
