import './gathering.css';
import { useMemo, useState } from 'preact/hooks';
import { POSES } from '../../../art/cast/poses.ts';
import { STAGE_POSES } from '../../../art/cast/stage-poses.ts';
import type { RoomState } from '../../../protocol/state.ts';
import type { NightState } from '../../../town/night/figures.ts';
import { dockRef } from '../../browser/display.ts';
import { useFocus } from '../../browser/hooks.ts';
import { useNightScene } from '../../lobby/use-night-scene.ts';
import { nameOfPlayer } from '../../night/line-up.ts';
import { NameTags, StreetPage } from '../../night/street-page.tsx';
import type { EnteredRoom } from '../enter-room.ts';
import { Countdown } from '../countdown.tsx';
import { isHost, nameOfMember, ownPlayers } from '../membership.ts';
import { ReadyButton, SitButton } from '../ready-button.tsx';
import { t } from '../words.ts';
import { Invitation } from './invitation.tsx';
import { PersonDialog } from './person-dialog.tsx';
import { Programme } from './programme.tsx';
import { Roster } from './roster.tsx';

/** Whoever is ready stands proud, and whoever has dropped nods off. */
function lineUpOf({ players, ready, links }: RoomState): NightState {
  const figures = players.map(({ id, seat: { character }, member }) => {
    const pose = member && links[member] === null ? POSES.doze : ready.includes(id) ? STAGE_POSES.proud : undefined;
    return { id, character, points: 0, place: 1, pose };
  });
  return { phase: 'join', figures, entrance: 'walk' };
}

function describeWait(room: EnteredRoom): string {
  const state = room.state.value;
  const guests = state.players.filter(({ member }) => member && member !== state.host && state.links[member] !== null);
  if (state.isQuick) return t('wait.quick');
  if (!isHost(room)) return state.host ? t('wait.host', { name: nameOfMember(state, state.host) }) : '';
  if (guests.length === 0) return t(ownPlayers(room).length > 0 ? 'wait.alone' : 'wait.nobody');
  return t('wait.ready', { waiting: guests.filter(({ id }) => !state.ready.includes(id)).length });
}

const StartButton = ({ room }: { room: EnteredRoom }) => (
  <button class="button primary" ref={useFocus<HTMLButtonElement>()} onClick={() => room.send({ kind: 'start' })}>
    {t('start')}
  </button>
);

/** A room between games: who is here, how to join them, and what they will play. */
export function Gathering({ room, onBack }: { room: EnteredRoom; onBack(this: void): void }) {
  const state = room.state.value;
  const { code, players, ready, links, countdown } = state;
  const scene = useNightScene(useMemo(() => lineUpOf(state), [players, ready, links]));
  const [opened, setOpened] = useState<string>();
  const isWatching = ownPlayers(room).length === 0;
  return (
    <StreetPage screen="room" title={t('room', { code })} onBack={onBack}>
      <NameTags scene={scene} names={players.map(nameOfPlayer)} />
      <div class={isWatching ? 'room is-watching' : 'room'}>
        <div class="room-side">
          <Invitation {...{ room, onBack }} />
          <section class="panel room-people" aria-label={t('people')}>
            <div class="scrolls">
              <Roster room={room} onOpen={setOpened} />
            </div>
          </section>
          <footer class="panel room-go">
            {countdown === undefined ? <p role="status">{describeWait(room)}</p> : <Countdown room={room} to="start" />}
            {isHost(room) && countdown !== undefined && (
              <button class="button" onClick={() => room.send({ kind: 'stop' })}>
                {t('hold')}
              </button>
            )}
            {isWatching && <SitButton room={room} />}
            {isHost(room)
              ? players.some(({ member }) => member) && <StartButton room={room} />
              : !isWatching && <ReadyButton room={room} />}
          </footer>
        </div>
        <div class="room-main">
          <div class="scene-gap" ref={dockRef} />
          <Programme room={room} />
        </div>
      </div>
      {opened && <PersonDialog room={room} id={opened} onClose={() => setOpened(undefined)} />}
    </StreetPage>
  );
}
