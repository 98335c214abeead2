import { useLayoutEffect } from 'preact/hooks';
import type { JoinFailure } from '../../../online/connection.ts';
import { useFocus } from '../../browser/hooks.ts';
import { shownNightScene } from '../../lobby/use-night-scene.ts';
import { Loading } from '../../routing/lazy.tsx';
import { goToLobby } from '../../routing/navigation.ts';
import { t } from '../words.ts';
import { DoorFrame } from './door-frame.tsx';

/** Why a page is not in a room. */
export type Reason = JoinFailure['reason'] | 'noServer' | 'offline' | 'badLink';

/** Trying again can't help with these. */
const LASTING: readonly Reason[] = ['closed', 'removed', 'origin', 'malformed', 'idle', 'noServer', 'badLink'];
/** With these, no other room can be reached either. */
const GENERAL: readonly Reason[] = ['noServer', 'offline', 'origin'];

interface NotInRoomProps {
  reason: Reason;
  onRetry(this: void): void;
  /** The way to the other rooms, from a page that has their address already. */
  onDoor?(this: void): void;
}

export function NotInRoom({ reason, onRetry, onDoor = () => (location.hash = '#/room') }: NotInRoomProps) {
  const retry = reason === 'replaced' ? 'retry.here' : reason === 'outdated' ? 'retry.update' : 'retry';
  const ways = [
    ...(LASTING.includes(reason) ? [] : [{ label: t(retry), go: onRetry }]),
    ...(GENERAL.includes(reason) ? [] : [{ label: t('otherRooms'), go: onDoor }]),
    { label: t('toTown'), go: goToLobby },
  ];
  const first = useFocus<HTMLButtonElement>();
  return (
    <DoorFrame title={t(`out.${reason}`)} mood="sorry">
      <p role="alert">{t(`out.${reason}.text`)}</p>
      {ways.map(({ label, go }, index) => (
        <button key={label} class={index ? 'button' : 'button primary'} ref={index ? undefined : first} onClick={go}>
          {label}
        </button>
      ))}
    </DoorFrame>
  );
}

export function Waiting({ step }: { step: 'finding' | 'joining' | 'updating' | 'leaving' }) {
  useLayoutEffect(() => {
    if (step === 'leaving') goToLobby();
  }, [step]);
  // Building the street takes a slow device long enough for a request to time out meanwhile.
  if (step !== 'updating' && !shownNightScene()) return <Loading />;
  const label = t(step === 'updating' ? 'updating' : 'connecting');
  return (
    <DoorFrame title={t('title')} screen="fetching">
      <p role="status">{label}</p>
      <progress aria-label={label} aria-busy="true" />
    </DoorFrame>
  );
}
