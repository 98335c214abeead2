import { formatNumber } from '../../../messages/format.ts';
import { RoleCap } from '../../../ui/role-cap.tsx';
import { ROBOT, SeatBadge, seatStyle } from '../../../ui/seat-badge.tsx';
import { t } from '../messages/play.ts';
import { isComputer, seatsAt, turnOf, type Table } from '../rules/table.ts';
import { useTable, type HudProps, type PairsPlay } from '../view/display.ts';
import { isBetweenTurns } from '../view/turn.ts';
import { seatName } from '../view/words.ts';
import { controllerToMove } from './own-controllers.ts';
import './seats.css';

/** Whether a computer is playing this seat for its person. */
export const isHandedOver = ({ seats }: PairsPlay, table: Table, seat: number) =>
  !seats[seat].computer && isComputer(table, seatsAt(table)[seat]);

/** A plate on the rail in front of each player. */
export function Seats(props: HudProps) {
  const { play, display } = props;
  const table = useTable(props);
  const entities = seatsAt(table);
  return (
    <ol class="seats" aria-label={t('hud.seats')}>
      {display.plates.value.map(({ x, y, width }, seat) => (
        <li
          key={seat}
          class="pin"
          style={`${seatStyle(seat)} left: ${x}px; top: ${y}px; --room: ${width}px`}
          aria-current={seat === turnOf(table) && !table.state.result}
        >
          <SeatBadge seat={seat} />
          {isHandedOver(play, table, seat) && (
            <svg class="stand-in" viewBox="0 0 16 16" role="img" aria-label={t('hud.stand-in')}>
              <path d={ROBOT} />
            </svg>
          )}
          {play.isLive && play.shown.includes(seat) && <small class="own">{t('hud.you')}</small>}
          <span class="name">{seatName(play, seat)}</span>
          <b id={seat === (play.own ?? 0) ? 'score' : undefined}>{formatNumber(table.Tally.pairs[entities[seat]])}</b>
        </li>
      ))}
    </ol>
  );
}

export function TurnBanner(props: HudProps) {
  const { play } = props;
  const table = useTable(props);
  if (table.state.result) return null;
  const seat = turnOf(table);
  const isWaiting = isBetweenTurns(play);
  const controller = !isHandedOver(play, table, seat) && controllerToMove(play);

  function words() {
    if (isHandedOver(play, table, seat)) return t('hud.stand-in');
    if (seat === play.you) return t(isWaiting ? 'turn.you-next' : 'turn.you');
    return t(isWaiting ? 'turn.other-next' : 'turn.other', { name: seatName(play, seat) });
  }

  return (
    <div class={play.options.mode === 'versus' ? 'corner turn-cue' : 'corner bottom right'}>
      <p class={isWaiting ? 'turn waiting' : 'turn'} style={seatStyle(seat)} key={`${seat} ${isWaiting}`}>
        {play.seats.length > 1 && <SeatBadge seat={seat} />}
        <span id="turn">{words()}</span>
        {controller && <RoleCap controller={controller} role="action" />}
      </p>
    </div>
  );
}
