import { computed, signal } from '@preact/signals';
import { Icon } from '@sundown/assets/look/icon.tsx';
import type { ComponentChildren, FunctionComponent, Ref } from 'preact';
import { formatNumber } from '../../messages/format.ts';
import { t } from '../../messages/lobby.ts';
import { balanceOf } from '../../profile/model/coins.ts';
import { profile } from '../../profile/storage/store.ts';

export const balance = computed(() => balanceOf(profile.value));

interface PurseProps {
  shown: number;
  iconRef?: Ref<HTMLSpanElement>;
  children?: ComponentChildren;
}

export function Purse({ shown, iconRef, children }: PurseProps) {
  return (
    <a class="panel coin-counter" href="#/store" aria-label={t('coins.link', { coins: shown })}>
      <span ref={iconRef}>
        <Icon name="coin" />
        {children}
      </span>
      <b id="coins">{formatNumber(shown)}</b>
    </a>
  );
}

/** Coins fly by the core's wallets, which the lobby need not fetch: they come with the first page that can pay. */
export const flyingCounter = signal<FunctionComponent>();

export function LobbyCoins() {
  const Flying = flyingCounter.value;
  return Flying ? <Flying /> : <Purse shown={balance.value} />;
}
