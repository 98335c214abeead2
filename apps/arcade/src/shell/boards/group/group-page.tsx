import './group.css';
import { useState } from 'preact/hooks';
import { BoardsFailure } from '../../../online/boards/client.ts';
import type { Group } from '../../../protocol/boards/answers.ts';
import { readGroupCode } from '../../../protocol/boards/codes.ts';
import { PageFrame } from '../../pages/page-frame.tsx';
import { InviteDialog } from '../../room/invite-dialog.tsx';
import { Confirm } from '../../widgets/confirm.tsx';
import { ask, reachServer } from '../ask.ts';
import { Blank, Unanswered } from '../blank.tsx';
import { select } from '../board/selection.ts';
import { askToJoin } from '../consent.tsx';
import { Name } from '../labels.tsx';
import { linkToGroup } from '../links.ts';
import { membership } from '../membership.ts';
import { WaitingList } from '../outbox/waiting-list.tsx';
import { askAgain, useAnswer } from '../use-answer.ts';
import { useRequest } from '../use-request.tsx';
import { t } from '../words.ts';
import { DailyTables } from './daily-table.tsx';

const goToBoards = () => void (location.hash = '#/boards');

async function load(linked: string) {
  const { inviteBase } = await reachServer();
  const code = readGroupCode(linked);
  if (!code) throw new BoardsFailure('unknownCode');
  return { group: await ask('getGroup', { code }), link: new URL(linkToGroup(code), inviteBase).href };
}

function Invited({ group: { code, name, size } }: { group: Group }) {
  const [request, status] = useRequest();
  async function join() {
    if (!(await askToJoin())) return;
    await ask('joinGroup', { code });
    select({ group: code });
    askAgain();
  }
  return (
    <Blank title={<Name name={name} />}>
      <p>{t('group.invited', { size })}</p>
      <button class="button primary" onClick={() => request(join)}>
        {t('group.join')}
      </button>
      {status}
    </Blank>
  );
}

function Inside({ group, link }: { group: Group; link: string }) {
  const { code, name, size } = group;
  const [dialog, setDialog] = useState<'invite' | 'leave'>();
  const [request, status] = useRequest();
  return (
    <>
      <div class="group-head">
        <h2 id="group-name">
          <Name name={name} />
          <span class="label">{t('group.size', { size })}</span>
        </h2>
        <div class="inline">
          <button class={size > 1 ? 'button' : 'button primary'} onClick={() => setDialog('invite')}>
            {t('group.invite')}
          </button>
          <a class={size > 1 ? 'button primary' : 'button'} href="#/boards" onClick={() => select({ group: code })}>
            {t('group.boards')}
          </a>
          <button class="button" onClick={() => setDialog('leave')}>
            {t('group.leave')}
          </button>
        </div>
        {status}
      </div>
      <WaitingList />
      <DailyTables code={code} />
      {dialog === 'invite' && (
        <InviteDialog
          title={t('group.invite.title', { code: code.replace(/.{4}(?!$)/g, '$& ') })}
          text={t('group.invite.text')}
          link={link}
          onClose={() => {
            setDialog(undefined);
            // A friend may have joined meanwhile.
            askAgain();
          }}
        />
      )}
      {dialog === 'leave' && (
        <Confirm
          title={t('group.leave.title')}
          text={t(size > 1 ? 'group.leave.text' : 'group.leave.last')}
          action={t('group.leave')}
          onConfirm={() => request(() => ask('leaveGroup', { code }).then(goToBoards), { isConfirmed: true })}
          onClose={() => setDialog(undefined)}
        />
      )}
    </>
  );
}

export function GroupPage({ code }: { code: string }) {
  const answered = useAnswer(() => load(code), [membership.value?.token]);
  const { answer } = answered;
  return (
    <PageFrame screen="group" title={t('group.title')} onBack={goToBoards}>
      {!answer && <Unanswered {...answered} />}
      {answer?.group.members && <Inside {...answer} />}
      {answer && !answer.group.members && <Invited group={answer.group} />}
    </PageFrame>
  );
}
