import './roster.css';
import type { ComponentChildren } from 'preact';
import { MOST_SEATS } from '../../../games/contract.ts';
import { formatMilliseconds } from '../../../messages/format.ts';
import type { RoomPlayer } from '../../../protocol/state.ts';
import { Glyph } from '../../../ui/glyph.tsx';
import { seatStyle } from '../../../ui/seat-badge.tsx';
import { nameOfPlayer } from '../../night/line-up.ts';
import { t as nightWords } from '../../night/words.ts';
import { Robot } from '../../seats/empty-card.tsx';
import { Portrait } from '../../seats/portrait.tsx';
import { t as seatWords } from '../../seats/words.ts';
import type { EnteredRoom } from '../enter-room.ts';
import { canSit, isHost, nameOfMember, ownPlayers } from '../membership.ts';
import { t } from '../words.ts';
import { seatChoiceOf } from './seat-rows.tsx';

/** The longest round trips, in milliseconds, that get three bars and two. */
const BARS = [100, 220];

/** Told by the number of bars, and in figures where there is room. */
function LinkQuality({ roundTrip }: { roundTrip: number }) {
  const bars = 1 + BARS.filter((longest) => roundTrip <= longest).length;
  return (
    <span class="link-quality" data-bars={bars} role="img" aria-label={t('link.quality', { bars, time: roundTrip })}>
      <small>{formatMilliseconds(roundTrip)}</small>
      <i />
      <i />
      <i />
    </span>
  );
}

interface EntryProps {
  room: EnteredRoom;
  /** Undefined for a computer. */
  member: string | undefined;
  /** Undefined for a watcher. */
  player?: RoomPlayer;
  onOpen(this: void): void;
}

/** Of two at the host's device, the first has the mark. */
function isHostsEntry({ room, member, player }: EntryProps): boolean {
  const { host, players } = room.state.value;
  return member !== undefined && member === host && player === players.find((other) => other.member === host);
}

function notesOn(props: EntryProps): string[] {
  const { room, member, player } = props;
  const { programme } = room.state.value;
  const { computer } = player?.seat ?? {};
  const kart = player && member && programme.kind === 'game' && seatChoiceOf(room, player, programme.game);
  return [
    member === room.member.value && t('you'),
    isHostsEntry(props) && t('host'),
    !player && t('watching'),
    computer && seatWords(`level.${computer}`),
    kart && kart.chosen.label(),
    programme.kind === 'night' && player?.handicap && nightWords('handicap', { points: player.handicap }),
  ].filter((note) => typeof note === 'string');
}

function Entry(props: EntryProps) {
  const { room, member, player, onOpen } = props;
  const state = room.state.value;
  const roundTrip = member ? state.links[member] : undefined;
  const isAway = roundTrip === null;
  const isReady = player && state.ready.includes(player.id);
  return (
    <li
      class={`${player ? '' : 'watcher'} ${isAway ? 'is-away' : ''}`}
      style={player && seatStyle(state.players.indexOf(player))}
    >
      <button class={isReady ? 'entry is-ready' : 'entry'} aria-haspopup="dialog" onClick={onOpen}>
        <span class="night-face">{player ? <Portrait character={player.seat.character} /> : <Glyph name="eye" />}</span>
        <span class="entry-name">
          {isHostsEntry(props) && <Glyph name="badge" />}
          {!member && <Robot />}
          <bdi>{player ? nameOfPlayer(player) : nameOfMember(state, member)}</bdi>
        </span>
        <small class="entry-notes">{isAway ? t('away') : notesOn(props).join(' · ')}</small>
        {isReady && (
          <span class="ready-mark" role="img" aria-label={t('ready.is')}>
            <Glyph name="check" />
          </span>
        )}
        {typeof roundTrip === 'number' && <LinkQuality roundTrip={roundTrip} />}
      </button>
    </li>
  );
}

const Vacancy = ({ onClick, children }: { onClick(this: void): void; children: ComponentChildren }) => (
  <button class="vacancy" onClick={onClick}>
    {children}
  </button>
);

/** Everyone in the room, and the ways to fill a seat from this device. `onOpen` gets a player's id, or a watcher's. */
export function Roster({ room, onOpen }: { room: EnteredRoom; onOpen(this: void, id: string): void }) {
  const { players, members } = room.state.value;
  const watchers = members.filter(({ id }) => !players.some(({ member }) => member === id));
  const computers = players.filter(({ member }) => !member);
  const entryOf = (player: RoomPlayer) => (
    <Entry key={player.id} {...{ room, player }} member={player.member} onOpen={() => onOpen(player.id)} />
  );
  return (
    <div class="roster">
      <ul id="roster" aria-label={t('people')}>
        {players.filter(({ member }) => member).map(entryOf)}
        {watchers.map(({ id }) => (
          <Entry key={id} room={room} member={id} onOpen={() => onOpen(id)} />
        ))}
      </ul>
      {computers.length > 0 && <ul aria-label={t('computers')}>{computers.map(entryOf)}</ul>}
      {isHost(room) && players.length < MOST_SEATS && (
        <Vacancy onClick={() => room.send({ kind: 'addComputer' })}>
          <Robot />
          {seatWords('computer.add.label')}
        </Vacancy>
      )}
      {ownPlayers(room).length > 0 && canSit(room) && (
        <Vacancy onClick={room.addSecondPlayer}>
          <Glyph name="people" />
          {t('second')}
        </Vacancy>
      )}
    </div>
  );
}
