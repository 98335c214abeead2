import { useLayoutEffect, useState } from 'preact/hooks';
import { USUAL } from '../../input/controller.ts';
import { joinRoom } from '../../online/room-client.ts';
import { newId } from '../../profile/model/schema.ts';
import { loadRoomGames, type RoomGame } from '../../protocol/room-games.ts';
import { useScreen } from '../browser/hooks.ts';
import { keepRuns } from './match/kept-runs.ts';
import { MatchPage } from './match/match-page.tsx';
import type { OpenRoom } from './open-room.ts';

function Roster({ room }: { room: OpenRoom }) {
  const { code, players } = room.state.value;
  useScreen('room');
  return (
    <section class="panel">
      <p id="room-code">{code}</p>
      <ul id="roster">
        {players.map(({ id, name }) => (
          <li key={id}>{name}</li>
        ))}
      </ul>
      {room.games.map(({ id, title }) => (
        <button
          key={id}
          onClick={() => room.send({ kind: 'programme', programme: { kind: 'game', game: id, options: {} } })}
        >
          {title()}
        </button>
      ))}
      <button onClick={() => room.send({ kind: 'start' })}>Start</button>
    </section>
  );
}

function InRoom({ room }: { room: OpenRoom }) {
  const { match, phase } = room.state.value;
  useLayoutEffect(() => keepRuns(room), [room]);
  const [shown, setShown] = useState<typeof match>();
  if (match && match.id !== shown?.id && (phase === 'briefing' || phase === 'playing')) setShown(match);
  return shown ? (
    <MatchPage key={shown.id} room={room} match={shown} onDone={() => setShown(undefined)} />
  ) : (
    <Roster room={room} />
  );
}

function Door({
  code,
  games,
  onJoined,
}: {
  code?: string;
  games: readonly RoomGame[];
  onJoined(this: void, room: OpenRoom): void;
}) {
  const [name, setName] = useState('');
  useScreen('rooms');
  async function enter() {
    const key = (sessionStorage.key_ ??= newId() + newId()) as string;
    const room = code ? ({ kind: 'code', code } as const) : ({ kind: 'new' } as const);
    const client = await joinRoom(new URL('./', location.href), { room, key, name, isWatcher: !name });
    onJoined({
      ...client,
      games,
      invite: new URL(`#/room/${client.state.value.code}`, location.href).href,
      controllerOf: () => USUAL,
    });
  }
  return (
    <section class="panel">
      <input aria-label="Nickname" onInput={({ currentTarget }) => setName(currentTarget.value)} />
      <button onClick={() => void enter()}>{code ? 'Join' : 'Create room'}</button>
    </section>
  );
}

export async function loadRoomPage() {
  const games = await loadRoomGames();
  return function RoomPage({ code }: { code?: string }) {
    const [room, setRoom] = useState<OpenRoom>();
    return room ? <InRoom room={room} /> : <Door code={code} games={games} onJoined={setRoom} />;
  };
}
