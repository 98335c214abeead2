import type { Control } from '../../input/control.ts';
import type { Controller } from '../../input/controller.ts';
import { isPointerless } from '../../input/pressable.ts';
import { canUse } from '../../input/remap.ts';
import type { NightPlayer } from '../../night/night.ts';
import { Prompt } from '../../ui/prompt.tsx';
import { seatStyle } from '../../ui/seat-badge.tsx';
import { PlayerButton } from '../seats/player-button.tsx';
import { Face } from './face.tsx';
import { nameOfPlayer } from './line-up.ts';
import { t } from './words.ts';

/** Enough to get going. The rest are on the game's own screen when they are needed. */
const LINES = [['left', 'right'], ['up'], ['action'], ['second']] as const;

function OwnKeys({ controls }: { controls: readonly Control[] }) {
  const usable = controls.filter((control) => canUse('keys', control) || canUse('pad', control));
  const lines = LINES.map((roles) => roles.flatMap((role) => usable.find((control) => control.role === role) ?? []));
  return (
    <ul class="own-keys">
      {lines
        .filter((line) => line.length > 0)
        .map((line) => (
          <li key={line[0].id}>
            {line.map((control) => (
              <Prompt key={control.id} control={control} />
            ))}{' '}
            {line.length > 1 ? t('leftRight') : line[0].label()}
          </li>
        ))}
    </ul>
  );
}

interface PlateProps {
  seat: number;
  player: NightPlayer;
  controller: Controller;
  /** Theirs, in this game. */
  controls: readonly Control[];
  /** How often they have tried their button. Once makes them ready. */
  presses: number;
  onPress(this: void): void;
}

/** One person on a game's card. It is a button too, for a finger, or for somebody whose pad has gone. */
export function Plate({ seat, player, controller, controls, presses, onPress }: PlateProps) {
  const name = nameOfPlayer(player);
  return (
    <li style={seatStyle(seat)}>
      <button
        class="plate"
        aria-label={t('ready.label', { name })}
        aria-pressed={presses > 0}
        data-pressable
        onPointerDown={onPress}
        onClick={(event) => isPointerless(event) && onPress()}
      >
        <Face key={presses} player={player} />
        <bdi>{name}</bdi>
        {presses > 0 ? <b class="stamp">{t('ready')}</b> : <PlayerButton controller={controller} />}
      </button>
      {controller.kind !== 'touch' && controls.length > 1 && <OwnKeys controls={controls} />}
    </li>
  );
}
