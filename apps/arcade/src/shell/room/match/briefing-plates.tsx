import type { Control } from '../../../input/control.ts';
import { deviceOf } from '../../../input/device.ts';
import { canUse } from '../../../input/remap.ts';
import type { RoomPlayer } from '../../../protocol/state.ts';
import { Glyph } from '../../../ui/glyph.tsx';
import { Prompt } from '../../../ui/prompt.tsx';
import { seatStyle } from '../../../ui/seat-badge.tsx';
import { t as nightWords } from '../../night/words.ts';
import { Face } from '../../night/face.tsx';
import { nameOfPlayer } from '../../night/line-up.ts';
import { t } from './words.ts';

export type Readiness = 'computer' | 'away' | 'loading' | 'reading' | 'ready';

/** Enough to get going. A game lists its main controls first. */
const MOST_LISTED = 6;

export const isMainControl = ({ role }: Control) => role === 'action' || role === 'any';

interface OwnPlateProps {
  seat: number;
  player: RoomPlayer;
  isAlone: boolean;
  isReady: boolean;
  /** Theirs, in this game. */
  controls: readonly Control[];
  /** The ids of those that are being tried. */
  down: readonly string[];
  onPress(this: void): void;
}

/** A person at this screen: their Ready button, and their controls, which light up when pressed. */
export function OwnPlate({ seat, player, isAlone, isReady, controls, down, onPress }: OwnPlateProps) {
  const name = nameOfPlayer(player);
  const listed = controls
    .filter((control) => deviceOf(control.player) !== 'touch' && (canUse('keys', control) || canUse('pad', control)))
    .slice(0, MOST_LISTED);
  return (
    <li style={seatStyle(seat)}>
      <button
        class={isReady ? 'button' : 'button primary'}
        aria-label={isAlone ? t('briefing.ready') : nightWords('ready.label', { name })}
        aria-pressed={isReady}
        onClick={onPress}
      >
        <Face player={player} />
        <bdi>{isAlone ? t('briefing.ready') : name}</bdi>
        {isReady && <Glyph name="check" />}
      </button>
      {listed.length > 0 && (
        <ul class="tried-keys">
          {listed.map((control) => (
            <li key={control.id} class={down.includes(control.id) ? 'down' : undefined}>
              <Prompt control={control} /> {control.label()}
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}

export function OtherPlate({ seat, player, readiness }: { seat: number; player: RoomPlayer; readiness: Readiness }) {
  return (
    <li class={readiness} style={seatStyle(seat)}>
      <Face player={player} />
      <bdi>{nameOfPlayer(player)}</bdi>
      <small>{t(`readiness.${readiness}`)}</small>
    </li>
  );
}
