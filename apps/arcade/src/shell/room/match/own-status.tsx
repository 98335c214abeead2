import { isMissing } from '../../../input/pads.ts';
import type { OpenRoom } from '../open-room.ts';
import type { LiveRunner } from './live-runner.ts';
import { t } from './words.ts';

function describeSeat({ attempt, statuses }: LiveRunner, seat: number): string | undefined {
  const { play } = attempt.value;
  const { absence, idleIn } = statuses.value[seat] ?? {};
  const who = { name: play.nameOf(seat), isYou: `${seat === play.you}` };
  if (absence === 'spent') return t('status.spent', who);
  if (play.shown.length > 1 && isMissing(play.controllerOf(seat))) return t('status.noPad', who);
  if (absence === 'idle') return t('status.idle', who);
  return idleIn === undefined ? undefined : t('status.idleIn', { ...who, seconds: idleIn });
}

function linesOf(room: OpenRoom, runner: LiveRunner | undefined): string[] {
  const seats = runner?.isRunning() ? runner.attempt.value.play.shown : [];
  if (room.isReturning.value) return [t(seats.length > 0 ? 'status.returning.playing' : 'status.returning')];
  if (runner?.isStalled.value) return [t('status.stalled')];
  return seats.flatMap((seat) => describeSeat(runner!, seat) ?? []);
}

/** Why this screen's presses don't count at present, or soon won't. */
export function OwnStatus({ room, runner }: { room: OpenRoom; runner: LiveRunner | undefined }) {
  return (
    <div class="own-status" role="alert">
      {linesOf(room, runner).map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </div>
  );
}
