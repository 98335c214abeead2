import { Icon } from '@sundown/assets/look/icon.tsx';
import { useLayoutEffect } from 'preact/hooks';
import { loadSounds, playSound } from '../../audio/audio.ts';
import { t } from '../../messages/pages.ts';
import { nameOfGood } from '../../profile/good-names.ts';
import { balanceOf } from '../../profile/model/coins.ts';
import { SHELVES, type Good } from '../../profile/model/goods.ts';
import { profile } from '../../profile/storage/store.ts';
import { buy, owns, wear, worn } from '../../profile/wardrobe.ts';
import { pictureOf } from '../../town/store-pictures.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { unseen } from '../../ui/markup.tsx';
import { stage } from '../browser/display.ts';
import { toast, toastBadges } from '../widgets/toasts.tsx';
import { PageFrame } from './page-frame.tsx';
import './store.css';

function choose(good: Good) {
  if (!owns(good)) {
    const badges = buy(good);
    if (!badges)
      return toast({
        title: nameOfGood(good),
        text: t('store.short', { coins: good.price - balanceOf(profile.value) }),
      });
    playSound('buy');
    toastBadges(badges);
  }
  wear(good);
}

function GoodButton({ good }: { good: Good }) {
  const isWorn = worn(good.kind) === good.look;
  const isTooExpensive = !owns(good) && good.price > balanceOf(profile.value);
  return (
    <button class={isTooExpensive ? 'good too-expensive' : 'good'} aria-pressed={isWorn} onClick={() => choose(good)}>
      <img class="thumbnail" src={pictureOf(stage, good)} alt="" />
      <b>{nameOfGood(good)}</b>
      <span class="price">
        {isWorn && <Glyph name="check" />}
        {!owns(good) && <Icon name="coin" />}
        {isWorn
          ? t('store.worn')
          : owns(good)
            ? t('store.owned')
            : t.rich('store.price', { coins: good.price, unseen })}
      </span>
    </button>
  );
}

export function StorePage() {
  useLayoutEffect(() => void loadSounds(['buy', 'badge']), []);
  return (
    <PageFrame screen="store" title={t('store.title')}>
      {Object.values(SHELVES).map((goods) => (
        <section key={goods[0].kind}>
          <h2>
            {t(`store.${goods[0].kind}.title`)} <span class="label">{t(`store.${goods[0].kind}.where`)}</span>
          </h2>
          <div class={`shelf ${goods[0].kind}`}>
            {goods.map((good) => (
              <GoodButton key={good.id} good={good} />
            ))}
          </div>
        </section>
      ))}
      <p class="aside">{t('store.note')}</p>
    </PageFrame>
  );
}
