import { Icon } from '@sundown/assets/look/icon.tsx';
import { useLayoutEffect } from 'preact/hooks';
import { loadSounds, playSound } from '../../audio/audio.ts';
import { balanceOf } from '../../profile/model/coins.ts';
import { SHELVES, type Good, type GoodKind } from '../../profile/model/goods.ts';
import { profile } from '../../profile/storage/store.ts';
import { buy, owns, wear, worn } from '../../profile/wardrobe.ts';
import { pictureOf } from '../../town/shop-window.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { stage } from '../display.ts';
import { toast, toastBadges } from '../widgets/toasts.tsx';
import { Sheet } from './sheet.tsx';

const SIGNS: Record<GoodKind, [title: string, where: string]> = {
  hat: ['Hats', 'In town and at the wheel'],
  paint: ['Kart paints', 'Canyon Rally'],
  cardBack: ['Card backs', 'Saloon Pairs'],
};

function choose(good: Good) {
  if (!owns(good)) {
    const badges = buy(good);
    if (!badges) return toast({ title: good.name, text: `${good.price - balanceOf(profile.value)} more coins to go.` });
    playSound('buy');
    toastBadges(badges);
  }
  wear(good);
}

function Offer({ good }: { good: Good }) {
  const isWorn = worn(good.kind) === good.look;
  const isDear = !owns(good) && good.price > balanceOf(profile.value);
  return (
    <button class={isDear ? 'good dear' : 'good'} aria-pressed={isWorn} onClick={() => choose(good)}>
      <img class="portrait" src={pictureOf(stage, good)} alt="" />
      <b>{good.name}</b>
      <span class="price">
        {isWorn && <Glyph name="check" />}
        {!owns(good) && <Icon name="coin" />}
        {isWorn ? 'In use' : owns(good) ? 'Owned' : good.price}
        {!owns(good) && <span class="unseen"> coins</span>}
      </span>
    </button>
  );
}

export function StorePage() {
  useLayoutEffect(() => void loadSounds(['buy', 'badge']), []);
  return (
    <Sheet screen="store" title="General Store">
      {Object.values(SHELVES).map((goods) => (
        <section key={goods[0].kind}>
          <h2>
            {SIGNS[goods[0].kind][0]} <span class="label">{SIGNS[goods[0].kind][1]}</span>
          </h2>
          <div class={`shelf ${goods[0].kind}`}>
            {goods.map((good) => (
              <Offer key={good.id} good={good} />
            ))}
          </div>
        </section>
      ))}
      <p class="aside">Games, records, badges and the daily challenge pay coins. Nothing here changes a rule.</p>
    </Sheet>
  );
}
