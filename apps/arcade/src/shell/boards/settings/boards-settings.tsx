import './settings.css';
import { localDate } from '@sundown/core';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../runs/limits.ts';
import { Toggle } from '../../../ui/toggle.tsx';
import { download } from '../../browser/files.ts';
import { Confirm } from '../../widgets/confirm.tsx';
import { AskText } from '../ask-text.tsx';
import { ask, reachServer } from '../ask.ts';
import { askToJoin } from '../consent.tsx';
import { describeFailure } from '../failures.ts';
import { Avatar, Name } from '../labels.tsx';
import { amendMembership, keepMembership, knownServer, membership, type Membership } from '../membership.ts';
import { outbox, parcelsThatAre, removeParcels } from '../outbox/outbox.ts';
import { earlierRuns, queueRun } from '../outbox/queue.ts';
import { WaitingList } from '../outbox/waiting-list.tsx';
import { useAnswer } from '../use-answer.ts';
import { useRequest } from '../use-request.tsx';
import { t } from '../words.ts';
import { MoveIn, MoveOut } from './move.tsx';

type Request = ReturnType<typeof useRequest>[0];

function forget() {
  removeParcels(outbox.value);
  keepMembership(knownServer.value!);
}

function toggleSending({ isSending }: Membership) {
  if (isSending) removeParcels(parcelsThatAre('waiting'));
  amendMembership({ isSending: !isSending });
}

async function rename(typed: string) {
  amendMembership({ name: (await ask('renameMe', { body: { name: typed } })).name });
}

async function downloadData() {
  download(`sundown-boards-${localDate(Date.now())}.json`, JSON.stringify(await ask('getMyData', {}), null, 2));
}

async function deleteData() {
  await ask('deleteMe', {});
  forget();
  return t('settings.deleted');
}

function sendEarlier() {
  const runs = earlierRuns();
  runs.forEach(queueRun);
  return Promise.resolve(t('settings.earlier.done', { count: runs.length }));
}

/** For a device that has no player, or one whom the server no longer knows. */
function Outside({ request }: { request: Request }) {
  const [movingTo, setMovingTo] = useState<URL>();
  return (
    <>
      {membership.value ? (
        <p class="boards-notice is-refused">{describeFailure('unknownPlayer')}</p>
      ) : (
        <p class="aside">{t('settings.outside')}</p>
      )}
      <div class="inline">
        <button class="button" onClick={() => request(() => askToJoin().then(() => ''))}>
          {t('settings.join')}
        </button>
        <button class="button" onClick={() => request(async () => setMovingTo((await reachServer()).url))}>
          {t('moveIn.title')}
        </button>
        {membership.value && (
          <button class="button" onClick={forget}>
            {t('settings.forget')}
          </button>
        )}
      </div>
      {movingTo && <MoveIn server={movingTo} onClose={() => setMovingTo(undefined)} />}
    </>
  );
}

function Inside({ player, request, onMove }: { player: Membership; request: Request; onMove(this: void): void }) {
  const [dialog, setDialog] = useState<'rename' | 'delete'>();
  const onClose = () => setDialog(undefined);
  return (
    <>
      <div class="row board-player">
        <div>
          <Avatar player={player.id} />
          <Name name={player.name} />
        </div>
        <button class="quiet" onClick={() => setDialog('rename')}>
          {t('rename.action')}
        </button>
      </div>
      <Toggle label={t('settings.sending')} isOn={player.isSending} onToggle={() => toggleSending(player)} />
      <div class="inline">
        {player.isSending && (
          <button class="button" onClick={() => request(sendEarlier)}>
            {t('settings.earlier')}
          </button>
        )}
        <button class="button" onClick={onMove}>
          {t('moveOut.title')}
        </button>
        <button class="button" onClick={() => request(downloadData)}>
          {t('settings.download')}
        </button>
        <button class="button" onClick={() => setDialog('delete')}>
          {t('settings.delete')}
        </button>
      </div>
      <p class="aside">{t('settings.key')}</p>
      {dialog === 'rename' && (
        <AskText
          title={t('rename.action')}
          text={t('rename.text')}
          label={t('rename.label')}
          action={t('rename.action')}
          longest={LIMITS.nickname}
          initial={player.name}
          onSubmit={rename}
          onClose={onClose}
        />
      )}
      {dialog === 'delete' && (
        <Confirm
          title={t('delete.title')}
          text={t('delete.text')}
          action={t('delete.action')}
          onConfirm={() => request(deleteData, { isConfirmed: true })}
          onClose={onClose}
        />
      )}
    </>
  );
}

/** The operator may have renamed the player. After a move, this first use of the new token is what ends the old one. */
async function checkPlayer() {
  await reachServer();
  const me = membership.value && (await ask('getMe', {}));
  if (me && me.name !== membership.value?.name) amendMembership({ name: me.name });
  return me;
}

export function BoardsSettings() {
  const player = membership.value;
  const { answer: me, failure } = useAnswer(checkPlayer, [player?.token]);
  const [request, status] = useRequest();
  const [moveCode, setMoveCode] = useState<string>();
  const moveOut = () => request(async () => setMoveCode((await ask('createMoveCode', {})).code));

  function finishMove() {
    setMoveCode(undefined);
    forget();
    request(() => Promise.resolve(t('moveOut.done')));
  }

  return (
    <section id="boards-settings">
      <h2>{t('title')}</h2>
      {me?.isBanned && player && <p class="boards-notice is-refused">{describeFailure('banned')}</p>}
      {failure === 'noServer' ? (
        <p class="aside">{describeFailure(failure)}</p>
      ) : player && !player.isUnknown ? (
        <Inside {...{ player, request }} onMove={moveOut} />
      ) : (
        <Outside request={request} />
      )}
      {status}
      <WaitingList />
      {moveCode && <MoveOut code={moveCode} onMoved={finishMove} onClose={() => setMoveCode(undefined)} />}
    </section>
  );
}
