import { useLayoutEffect, useRef } from 'preact/hooks';
import { announce } from '../../ui/announce.ts';
import { toast } from '../widgets/toasts.tsx';
import type { OpenRoom } from './open-room.ts';
import { isHost, nameOfMember } from './membership.ts';
import { t } from './words.ts';

/** Calls `hear` for each emote or denial that comes while its component is shown. */
export function useNotices(room: OpenRoom, hear: (notice: NonNullable<OpenRoom['notice']['value']>) => void) {
  const latest = useRef(hear);
  latest.current = hear;
  useLayoutEffect(() => {
    const old = room.notice.peek();
    return room.notice.subscribe((notice) => notice && notice !== old && latest.current(notice));
  }, [room]);
}

/** Tells of a request that was turned down, of who comes and goes, and of becoming the host. */
export function useNews(room: OpenRoom) {
  const state = room.state.value;
  const last = useRef(state);
  useNotices(
    room,
    (notice) => notice.kind === 'denied' && toast({ title: t('denied'), text: t(`denied.${notice.reason}`) }),
  );
  useLayoutEffect(() => {
    const before = last.current;
    last.current = state;
    if (state.phase === 'playing') return;
    for (const [news, from, to] of [
      ['came', before, state],
      ['went', state, before],
    ] as const) {
      const changed = to.members.filter(({ id }) => !from.members.some((member) => member.id === id));
      for (const { id } of changed) announce(t(`news.${news}`, { name: nameOfMember(to, id) }));
    }
    if (isHost(room) && before.host !== state.host) toast({ title: t('host'), text: t('news.host') });
  }, [state]);
}

/** A link that is down, or a server that is stopping. */
export function Trouble({ room }: { room: OpenRoom }) {
  const { closesIn } = room.state.value;
  if (!room.isReturning.value && closesIn === undefined) return null;
  return (
    <p class="panel room-trouble" role="alert">
      {room.isReturning.value ? t('returning') : t('closing', { seconds: closesIn! })}
    </p>
  );
}
