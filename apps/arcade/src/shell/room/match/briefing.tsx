import '../../night/night.css';
import '../../night/card.css';
import './briefing.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { playSound } from '../../../audio/audio.ts';
import { Pad, type Control } from '../../../input/control.ts';
import { lastDevice } from '../../../input/device.ts';
import { inputRouter } from '../../../input/router.ts';
import type { Night } from '../../../night/night.ts';
import type { RoomGame } from '../../../protocol/room-games.ts';
import { seatsOfMember, type Match, type RoomPlayer, type RoomState } from '../../../protocol/state.ts';
import { drawPortrait } from '../../../town/portraits.ts';
import { stage } from '../../browser/display.ts';
import { GameNumber } from '../../night/choice-page.tsx';
import { NightTitle } from '../../night/street-page.tsx';
import { t as nightWords } from '../../night/words.ts';
import type { OpenRoom } from '../open-room.ts';
import { isMainControl, OtherPlate, OwnPlate, type Readiness } from './briefing-plates.tsx';
import type { LiveRunner } from './live-runner.ts';
import { t } from './words.ts';

interface BriefingProps {
  room: OpenRoom;
  match: Match;
  game: RoomGame;
  night: Night | undefined;
  /** Undefined while the game loads. */
  runner: LiveRunner | undefined;
  isCovered: boolean;
  onBack(this: void): void;
}

function readinessOf({ id, member }: RoomPlayer, { links, loaded, ready }: RoomState): Readiness {
  if (!member) return 'computer';
  if (typeof links[member] !== 'number') return 'away';
  if (!loaded?.includes(member)) return 'loading';
  return ready.includes(id) ? 'ready' : 'reading';
}

/** A pad's A says yes in every menu, whatever it does in this game. */
const saysReady = (control: Control) =>
  isMainControl(control) ||
  (inputRouter.lastSource(control.player)?.startsWith('pad') && control.buttons?.includes(Pad.south));

/** Gives the ids of the controls that are down. While `isOn` they are kept from the menus. */
function useRehearsal(runner: LiveRunner | undefined, isOn: boolean, onReady: (person: number) => void) {
  const [down, setDown] = useState<readonly string[]>([]);
  useLayoutEffect(() => {
    if (!isOn || !runner?.attempt.value.controls.length) return undefined;
    runner.rehearse(({ player, type, value }) => {
      const control = runner.attempt.value.controls.find((other) => other.player === player && other.type === type)!;
      setDown((before) => [...before.filter((id) => id !== control.id), ...(value > 0 ? [control.id] : [])]);
      if (value > 0 && saysReady(control)) onReady(player);
    });
    return () => runner.rehearse(undefined);
  }, [runner, isOn]);
  return down;
}

/** Shows the game in one picture, lets the people here try their controls, and says whom the room waits for. */
export function Briefing({ room, match, game, night, runner, isCovered, onBack }: BriefingProps) {
  const state = room.state.value;
  const { players, options } = match;
  const own = seatsOfMember(players, room.member.value);
  const isBriefing = state.phase === 'briefing';
  const waitedFor = own.find((seat) => !state.ready.includes(players[seat].id));
  const isAsking = isBriefing && waitedFor !== undefined;
  const plates = useRef<HTMLUListElement>(null);

  function getReady(seat: number) {
    playSound('ready', { rate: 1 + seat / 8 });
    const { id } = players[seat];
    if (!room.state.peek().ready.includes(id)) room.send({ kind: 'ready', player: id, isReady: true });
  }

  const down = useRehearsal(runner, isAsking, (person) => getReady(own[person]));
  // So that Enter readies each in turn.
  useLayoutEffect(() => {
    if (!isCovered) plates.current?.querySelector<HTMLElement>('[aria-pressed=false]')?.focus();
  }, [waitedFor, isCovered]);

  const HowTo = runner?.presentation.HowTo;
  const controls = runner?.attempt.value.controls ?? [];
  const isAwaited = (player: RoomPlayer) => ['loading', 'reading'].includes(readinessOf(player, state));
  const prompt = !isBriefing
    ? t('briefing.joining')
    : isAsking
      ? t('briefing.ask')
      : players.some(isAwaited)
        ? t('briefing.waiting')
        : nightWords('ready.all');
  return (
    <div inert={isCovered}>
      <NightTitle title={game.title()} onBack={onBack}>
        {night && <GameNumber night={night} />}
      </NightTitle>
      <section class="panel night-card briefing" aria-labelledby="title" aria-busy={!runner}>
        <div class="scrolls">
          <div class="picture">
            {!runner && (
              <div class="loading-game">
                <img src={drawPortrait(stage, game.id)} alt="" />
                <progress aria-label={nightWords('loading')} />
              </div>
            )}
            {HowTo ? <HowTo options={options} /> : runner?.presentation.howToPlay(options, lastDevice.value)}
          </div>
          <p class="night-prompt">
            <span role="status">{prompt}</span>
            {isBriefing && state.countdown !== undefined && (
              <b role="timer">{t('startsIn', { seconds: state.countdown })}</b>
            )}
          </p>
          {isBriefing && own.length > 0 && (
            <ul class="own-plates" ref={plates}>
              {own.map((seat, person) => (
                <OwnPlate
                  key={seat}
                  seat={seat}
                  player={players[seat]}
                  isAlone={own.length === 1}
                  isReady={state.ready.includes(players[seat].id)}
                  controls={controls.filter(({ player }) => player === person)}
                  down={down}
                  onPress={() => getReady(seat)}
                />
              ))}
            </ul>
          )}
          {isBriefing && (
            <ul class="other-plates" aria-label={t('briefing.players')}>
              {players.map(
                (player, seat) =>
                  !own.includes(seat) && (
                    <OtherPlate key={seat} {...{ seat, player }} readiness={readinessOf(player, state)} />
                  ),
              )}
            </ul>
          )}
        </div>
      </section>
    </div>
  );
}
