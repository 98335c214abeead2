import { useState } from 'preact/hooks';
import { BoardsFailure } from '../../../online/boards/client.ts';
import type { Me } from '../../../protocol/boards/answers.ts';
import { GROUP_CODE_LENGTH, readGroupCode } from '../../../protocol/boards/codes.ts';
import { LIMITS } from '../../../runs/limits.ts';
import { Glyph } from '../../../ui/glyph.tsx';
import { AskText } from '../ask-text.tsx';
import { ask } from '../ask.ts';
import { askToJoin } from '../consent.tsx';
import { Name } from '../labels.tsx';
import { linkToGroup } from '../links.ts';
import { t } from '../words.ts';

async function create(name: string) {
  location.hash = linkToGroup((await ask('createGroup', { body: { name } })).code);
}

async function find(typed: string) {
  const code = readGroupCode(typed);
  if (!code) throw new BoardsFailure('unknownCode');
  location.hash = linkToGroup((await ask('getGroup', { code })).code);
}

/** The player's groups, and the ways into another. */
export function GroupList({ groups }: { groups: Me['groups'] }) {
  const [dialog, setDialog] = useState<'create' | 'find'>();
  return (
    <>
      <h2>{t('groups.title')}</h2>
      {groups.length === 0 && <p class="aside">{t('groups.text')}</p>}
      {groups.map(({ code, name, size }) => (
        <a key={code} class="row" href={linkToGroup(code)}>
          <Name name={name} />
          <span class="aside members">{t('group.size', { size })}</span>
          <Glyph name="next" />
        </a>
      ))}
      <div class="inline">
        <button class="button" onClick={() => void askToJoin().then((player) => player && setDialog('create'))}>
          {t('groups.create')}
        </button>
        <button class="button" onClick={() => setDialog('find')}>
          {t('groups.find')}
        </button>
      </div>
      {dialog && (
        <AskText
          title={t(`groups.${dialog}`)}
          text={t(`groups.${dialog}.text`)}
          label={t(`groups.${dialog}.label`)}
          action={t(`groups.${dialog}.action`)}
          longest={dialog === 'create' ? LIMITS.nickname : GROUP_CODE_LENGTH}
          onSubmit={dialog === 'create' ? create : find}
          onClose={() => setDialog(undefined)}
        />
      )}
    </>
  );
}
