import './dialogs.css';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { changeSettings, settings } from '../../profile/settings.ts';
import { LIMITS } from '../../runs/limits.ts';
import { Modal } from '../../ui/modal.tsx';
import { showDialog } from '../widgets/show-dialog.ts';
import { TextField } from '../widgets/text-field.tsx';
import { ask, reachServer } from './ask.ts';
import { keepMembership, membership, refreshMembership, type Membership } from './membership.ts';
import { useRequest } from './use-request.tsx';
import { t } from './words.ts';

const b = (content: ComponentChildren) => <b>{content}</b>;

function knownPlayer() {
  refreshMembership();
  return membership.value?.isUnknown ? undefined : membership.value;
}

function Consent({ server, onClose }: { server: URL; onClose(this: void): void }) {
  const [name, setName] = useState(settings.value.nickname);
  const [request, status] = useRequest();

  async function join() {
    // Another tab may have joined meanwhile, and its token must not be lost.
    if (!knownPlayer()) {
      const identity = await ask('createPlayer', { body: { name } });
      keepMembership(server.href, { ...identity, isSending: true });
      if (!settings.value.nickname) changeSettings({ nickname: identity.name });
    }
    onClose();
  }

  return (
    <Modal title={t('join.title')} text={t('join.text')} onClose={onClose}>
      <div class="boards-form consent">
        <ul>
          <li>{t.rich('join.sent', { b, host: <span translate={false}>{server.host}</span> })}</li>
          <li>{t.rich('join.shown', { b })}</li>
          <li>{t.rich('join.undo', { b })}</li>
        </ul>
        <TextField
          label={t('join.nickname')}
          title={t('join.nickname')}
          text={name}
          longest={LIMITS.nickname}
          input={{ autocomplete: 'nickname', placeholder: t('join.placeholder') }}
          onChange={setName}
        />
        {status}
        <div class="inline">
          <button class="button primary" onClick={() => request(join)}>
            {t('join.agree')}
          </button>
          <button class="button" onClick={onClose}>
            {t('join.decline')}
          </button>
        </div>
      </div>
    </Modal>
  );
}

/** The player, who is first asked to agree if they have not. Undefined if they decline. Rejects as `reachServer` does. */
export async function askToJoin(): Promise<Membership | undefined> {
  const { url } = await reachServer();
  if (!knownPlayer()) await showDialog((close) => <Consent server={url} onClose={() => close()} />);
  return knownPlayer();
}
