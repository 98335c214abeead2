import './boards.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { askServer } from '../../online/boards/client.ts';
import { changeSettings, settings } from '../../profile/settings.ts';
import type { Identity } from '../../protocol/boards/answers.ts';
import { LIMITS } from '../../runs/limits.ts';
import { Toggle } from '../../ui/toggle.tsx';
import { showDialog } from '../widgets/show-dialog.ts';
import { AskText } from './ask-text.tsx';
import { ask, reachServer } from './ask.ts';
import { keepMembership, membership, refreshMembership, type Membership } from './membership.ts';
import { forgetAnswered } from './outbox/outbox.ts';
import { earlierRuns, queueRun } from './outbox/queue.ts';
import { t } from './words.ts';

const b = (content: ComponentChildren) => <b>{content}</b>;

/** What a player agrees to. */
export function Terms({ server }: { server: URL }) {
  return (
    <ul class="terms scrolls" tabIndex={0}>
      <li>{t.rich('join.sent', { b, host: <span translate={false}>{server.host}</span> })}</li>
      <li>{t.rich('join.shown', { b })}</li>
      <li>{t.rich('join.undo', { b })}</li>
    </ul>
  );
}

export function becomePlayer(server: URL, identity: Identity) {
  keepMembership(server.href, { ...identity, isSending: true });
  forgetAnswered();
  if (!settings.value.nickname) changeSettings({ nickname: identity.name });
}

function knownPlayer() {
  refreshMembership();
  return membership.value?.isUnknown ? undefined : membership.value;
}

function Consent({ server, onClose }: { server: URL; onClose(this: void): void }) {
  const [earlier] = useState(earlierRuns);
  const [sendsEarlier, setSendsEarlier] = useState(true);
  const isOpen = useRef(true);
  useLayoutEffect(() => () => void (isOpen.current = false), []);

  async function join(name: string) {
    // Another tab may have joined meanwhile, and its token must not be lost.
    if (knownPlayer()) return;
    const identity = await ask('createPlayer', { body: { name } });
    // While a slow server answered, the player may have declined after all, or joined in another tab.
    if (!isOpen.current || knownPlayer()) return void askServer(server, 'deleteMe', {}, identity.token).catch(() => {});
    becomePlayer(server, identity);
    if (sendsEarlier) earlier.forEach(queueRun);
  }

  return (
    <AskText
      title={t('join.title')}
      text={t('join.text')}
      label={t('join.nickname')}
      action={t('join.agree')}
      cancel={t('join.decline')}
      longest={LIMITS.nickname}
      initial={settings.value.nickname}
      onSubmit={join}
      onClose={onClose}
    >
      <Terms server={server} />
      {earlier.length > 0 && (
        <Toggle
          label={t('join.earlier', { count: earlier.length })}
          isOn={sendsEarlier}
          onToggle={() => setSendsEarlier(!sendsEarlier)}
        />
      )}
    </AskText>
  );
}

/** The player, who is first asked to agree if they have not. Undefined if they decline. Rejects as `reachServer` does. */
export async function askToJoin(): Promise<Membership | undefined> {
  const { url } = await reachServer();
  if (!knownPlayer()) await showDialog((close) => <Consent server={url} onClose={() => close()} />);
  return knownPlayer();
}
