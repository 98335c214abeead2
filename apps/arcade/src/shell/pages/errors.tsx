import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../messages/lobby.ts';
import { MuteButton } from '../widgets/buttons.tsx';
import { useBack, useFocus, useScreen } from '../browser/hooks.ts';
import { useTown } from '../lobby/use-town.ts';
import { goToLobby } from '../routing/navigation.ts';
import { hasFetchFailed } from '../browser/updates.ts';

function Message({
  title,
  onLeave,
  children,
}: {
  title: string;
  onLeave(this: void): void;
  children: ComponentChildren;
}) {
  useScreen('error', title);
  useBack(onLeave);
  return (
    <>
      <div class="overlay">
        <section class="panel menu" role="alertdialog" aria-labelledby="message-title" aria-describedby="message">
          <h1 id="message-title">{title}</h1>
          <div id="message">{children}</div>
          <a class="button primary" href="#/" ref={useFocus<HTMLAnchorElement>()} onClick={onLeave}>
            {t('error.leave')}
          </a>
        </section>
      </div>
      <div class="corner top right">
        <MuteButton />
      </div>
    </>
  );
}

export function RefusalMessage({ reason }: { reason: string }) {
  useTown();
  return (
    <Message title={t('error.refused.title')} onLeave={goToLobby}>
      <p>{reason}</p>
    </Message>
  );
}

function reloadInLobby() {
  goToLobby();
  location.reload();
}

/** It leaves without a reload, which would find no page while the network is away. */
export function FetchFailedMessage() {
  useTown();
  useLayoutEffect(() => () => (hasFetchFailed.value = false), []);
  return (
    <Message title={t('error.fetch.title')} onLeave={goToLobby}>
      <p>{t('error.fetch.text')}</p>
    </Message>
  );
}

export function CrashMessage({ cause }: { cause: string }) {
  return (
    <Message title={t('error.crash.title')} onLeave={reloadInLobby}>
      <p>{cause}</p>
      <p class="aside">{t('error.crash.text')}</p>
    </Message>
  );
}
