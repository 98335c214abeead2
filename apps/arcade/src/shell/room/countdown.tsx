import { useLayoutEffect } from 'preact/hooks';
import { playSound } from '../../audio/audio.ts';
import type { OpenRoom } from './open-room.ts';
import { t } from './words.ts';

/** The last seconds of a countdown are heard too. */
const SOUNDED = 3;

/** The seconds until the room moves on by itself, if it will. */
export function Countdown({ room, to }: { room: OpenRoom; to: 'start' | 'next' | 'count' }) {
  const { countdown: seconds } = room.state.value;
  useLayoutEffect(() => {
    if (seconds && seconds <= SOUNDED) playSound('countdown');
  }, [seconds]);
  if (seconds === undefined) return null;
  return (
    <p class="room-countdown" role="timer">
      {t.rich(`countdown.${to}`, { seconds: <b>{t('seconds', { seconds })}</b> })}
    </p>
  );
}
