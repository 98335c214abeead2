import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { loadSounds } from '../../audio/audio.ts';
import { isOver, type Night } from '../../night/night.ts';
import type { Match } from '../../protocol/state.ts';
import { Confirm } from '../widgets/confirm.tsx';
import { Emotes } from './emotes.tsx';
import { hasPartIn, playersOfNight, type EnteredRoom } from './enter-room.ts';
import { Gathering } from './gathering/gathering.tsx';
import { keepRuns } from './match/kept-runs.ts';
import { MatchPage } from './match/match-page.tsx';
import { RoomCeremony } from './night/ceremony.tsx';
import { RoomStandings } from './night/standings.tsx';
import { RoomVote } from './night/vote.tsx';
import { Trouble, useNews } from './news.tsx';
import { amendIdentity, readIdentity } from './tab-identity.ts';
import { t } from './words.ts';

/** The game on this screen. It stays until its page is done, or the next one begins. */
function useShownMatch({ state }: EnteredRoom) {
  const { match, phase } = state.value;
  const shown = useRef<Match>(undefined);
  const [dismissed, setDismissed] = useState<Match>();
  if (phase === 'briefing' || phase === 'playing') shown.current = match;
  else if (shown.current?.id === dismissed?.id) shown.current = undefined;
  return { match: shown.current, dismissed, dismiss: () => setDismissed(shown.current) };
}

/** A night that has ended, for those who played or saw it, until they have seen its awards or something else starts. */
function useEndedNight(room: EnteredRoom) {
  const { night, phase } = room.state.value;
  const [seen, setSeen] = useState(() => readIdentity()?.seenNight);
  const followed = useRef<Night>(undefined);
  if (phase !== 'gathering') followed.current = night;
  else if (night && (night.id === followed.current?.id || hasPartIn(night, room))) followed.current = night;
  const last = followed.current;
  return {
    ended: last && isOver(last) && last.id !== seen ? last : undefined,
    close(this: void) {
      setSeen(last?.id);
      amendIdentity({ seenNight: last?.id });
    },
  };
}

function describeLeaving({ state }: EnteredRoom): string {
  const { members, phase } = state.value;
  return t(members.length === 1 ? 'leave.last' : phase === 'gathering' ? 'leave.text' : 'leave.night');
}

/** Shows the page for what the room is doing. */
export function InRoom({ room }: { room: EnteredRoom }) {
  const state = room.state.value;
  const { match, dismissed, dismiss } = useShownMatch(room);
  const { ended, close } = useEndedNight(room);
  const [isLeaving, setLeaving] = useState(false);
  const onBack = () => setLeaving(true);
  useNews(room);
  useLayoutEffect(() => keepRuns(room), [room]);
  useLayoutEffect(() => void loadSounds(['ready', 'hop', 'countdown']), []);
  useLayoutEffect(() => setLeaving(false), [match?.id]);

  if (match) return <MatchPage key={match.id} room={room} match={match} onDone={dismiss} />;
  const night = state.phase === 'gathering' ? ended : state.night;

  function page() {
    if (!night) return <Gathering {...{ room, onBack }} />;
    if (state.phase === 'gathering') return <RoomCeremony {...{ room, night }} onClose={close} />;
    if (state.phase === 'voting') return <RoomVote {...{ room, night, onBack }} />;
    return <RoomStandings {...{ room, night, onBack }} isAfterGame={dismissed?.id === state.match?.id} />;
  }

  return (
    <>
      {page()}
      <Emotes room={room} players={night ? playersOfNight(night) : state.players} />
      <Trouble room={room} />
      {isLeaving && (
        <Confirm
          title={t('leave.title')}
          text={describeLeaving(room)}
          action={t('leave')}
          cancel={t('leave.cancel')}
          onConfirm={room.leave}
          onClose={() => setLeaving(false)}
        />
      )}
    </>
  );
}
