import type { Command } from '@sundown/core';
import { HAND_OVER } from '../../games/contract.ts';
import type { PauseChoice } from '../../games/presentation.ts';
import { stampOf } from '../../input/stamp.ts';
import { t } from '../../messages/game-screens.ts';
import type { Attempt } from '../runner/attempt.ts';

/** Gives a seat to the computer, or takes it back. The last person who is playing can't leave. */
function handOverFor({ play, feed, isHandedOver }: Attempt, player: number): PauseChoice | undefined {
  const name = play.nameOf(player);
  const command = { player, type: HAND_OVER, value: isHandedOver(player) ? 0 : 1 };
  if (isHandedOver(player)) return { label: t('players.back.label', { name }), shortLabel: t('players.back'), command };
  if (feed.localSeats.every((seat) => seat === player || isHandedOver(seat))) return undefined;
  return { label: t('players.leave.label', { name }), shortLabel: t('players.leave'), command };
}

interface PausedPlayersProps {
  attempt: Attempt;
  /** The game's own. Each goes in the row of the seat that its command is for. */
  choices: readonly PauseChoice[];
  onChoose(this: void, command: Command, stamp: number): void;
}

/** Beside the pause menu, where several people play: a row for each, with what they can do. */
export function PausedPlayers({ attempt, choices, onChoose }: PausedPlayersProps) {
  function buttonsOf(seat: number) {
    // The rules take no other action from a seat while the computer has it.
    const own = attempt.isHandedOver(seat) ? [] : choices.filter(({ command }) => command.player === seat);
    return [handOverFor(attempt, seat) ?? [], own].flat().map(({ label, shortLabel = label, command }) => (
      <button key={label} class="button" aria-label={label} onClick={(event) => onChoose(command, stampOf(event))}>
        {shortLabel}
      </button>
    ));
  }
  return (
    <ul class="panel paused-players" aria-label={t('players.title')}>
      {attempt.feed.localSeats.map((seat) => (
        <li key={seat}>
          <span>
            <bdi>{attempt.play.nameOf(seat)}</bdi>
            {attempt.isHandedOver(seat) && <small class="aside">{t('players.away')}</small>}
          </span>
          {buttonsOf(seat)}
        </li>
      ))}
    </ul>
  );
}
