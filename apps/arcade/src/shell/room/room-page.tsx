import '../night/night.css';
import '../seats/seats.css';
import './room.css';
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { JoinFailure } from '../../online/connection.ts';
import { findServer, type Server } from '../../online/find-server.ts';
import { wouldReloadLose } from '../../profile/storage/store.ts';
import { readRoomCode } from '../../protocol/room-code.ts';
import { loadRoomGames, type RoomGame } from '../../protocol/room-games.ts';
import { crash } from '../browser/crash.ts';
import { updateNow } from '../browser/updates.ts';
import { useLoaded } from '../routing/lazy.tsx';
import { goAgain } from '../routing/navigation.ts';
import { Door } from './door/door.tsx';
import { NotInRoom, Waiting, type Reason } from './door/not-in-room.tsx';
import { enterRoom, type EnteredRoom } from './enter-room.ts';
import { InRoom } from './in-room.tsx';
import { amendIdentity, storeIdentity, identityFor, identityToResume, type TabIdentity } from './tab-identity.ts';

type Step =
  | { page: 'door' }
  | { page: 'updating' }
  | { page: 'joining'; identity: TabIdentity }
  | { page: 'refused'; reason: Reason; identity: TabIdentity }
  | { page: 'room'; room: EnteredRoom };

function Visit({ server, games, code }: { server: Server; games: readonly RoomGame[]; code?: string }) {
  const [leaving] = useState(() => new AbortController());
  const [step, setStep] = useState<Step>(() => {
    const identity = identityToResume(code);
    return identity ? { page: 'joining', identity } : { page: 'door' };
  });
  /** It outlasts a refusal, so that a slip can be mended. */
  const typedCode = useSignal('');

  function update() {
    amendIdentity({ hasUpdated: true });
    setStep({ page: 'updating' });
    void updateNow();
  }

  async function join(identity: TabIdentity) {
    storeIdentity(identity);
    try {
      const room = await enterRoom(server, games, identity, leaving.signal);
      if (room) setStep({ page: 'room', room });
    } catch (error) {
      if (!(error instanceof JoinFailure)) return crash(error);
      if (leaving.signal.aborted) return;
      const mayUpdate = error.reason === 'outdated' && !identity.hasUpdated && !wouldReloadLose();
      if (mayUpdate && storeIdentity({ ...identity, hasUpdated: true })) return update();
      amendIdentity({ hasUpdated: false });
      setStep({ page: 'refused', reason: error.reason, identity });
    }
  }

  useLayoutEffect(() => () => leaving.abort(), []);
  useLayoutEffect(() => void (step.page === 'joining' && join(step.identity)), [step]);

  if (step.page === 'door') {
    const onEnter = (room: TabIdentity['room'], isWatcher: boolean) =>
      setStep({ page: 'joining', identity: identityFor(room, isWatcher) });
    return <Door {...{ code, typedCode, onEnter }} />;
  }
  if (step.page === 'refused') {
    const { reason, identity } = step;
    const onRetry = reason === 'outdated' ? update : () => setStep({ page: 'joining', identity });
    return <NotInRoom {...{ reason, onRetry }} onDoor={code ? undefined : () => setStep({ page: 'door' })} />;
  }
  if (step.page !== 'room') return <Waiting step={step.page} />;
  const ending = step.room.ending.value;
  if (!ending) return <InRoom room={step.room} />;
  return ending === 'left' ? (
    <Waiting step="leaving" />
  ) : (
    <NotInRoom reason={ending} onRetry={ending === 'outdated' ? update : goAgain} />
  );
}

export async function loadRoomPage() {
  const games = await loadRoomGames();
  return function RoomPage({ code: linked }: { code?: string }) {
    const server = useLoaded(() =>
      findServer().then(
        (found) => found ?? ('noServer' as const),
        () => 'offline' as const,
      ),
    );
    const code = linked && readRoomCode(linked);
    if (!server) return <Waiting step="finding" />;
    if (typeof server === 'string') return <NotInRoom reason={server} onRetry={goAgain} />;
    return linked && !code ? <NotInRoom reason="badLink" onRetry={goAgain} /> : <Visit {...{ server, games, code }} />;
  };
}
