import '../../night/choice.css';
import { customTrackOf } from '../../../games/game.ts';
import { completeOptions, specsFor } from '../../../games/options.ts';
import { formatList, formatNumber } from '../../../messages/format.ts';
import { LENGTHS } from '../../../night/night.ts';
import type { RoomGame } from '../../../protocol/room-games.ts';
import { ROOM_CHOOSERS, type Programme as Planned } from '../../../protocol/state.ts';
import { drawFriends } from '../../../town/portraits.ts';
import { Choices } from '../../../ui/choices.tsx';
import { Glyph } from '../../../ui/glyph.tsx';
import { stage } from '../../browser/display.ts';
import { Tokens } from '../../night/ballot.tsx';
import { GameFace } from '../../night/choice-page.tsx';
import { nameOfPlayer } from '../../night/line-up.ts';
import { t as nightWords } from '../../night/words.ts';
import { ChosenTrack, MoreTracks } from '../../tracks/track-rows.tsx';
import type { EnteredRoom } from '../enter-room.ts';
import { isHost, ownPlayers } from '../membership.ts';
import { tokensFor, useVoting } from '../votes.ts';
import { t } from '../words.ts';
import { SeatChoiceRow } from './seat-rows.tsx';

type Of<Kind> = Extract<Planned, { kind: Kind }>;

const KINDS = ['game', 'vote', 'night'] as const;

const plan = (room: EnteredRoom, programme: Planned) => room.send({ kind: 'programme', programme });

const usual = (kind: Planned['kind'], [game]: readonly RoomGame[]): Planned =>
  kind === 'night'
    ? { kind, minutes: LENGTHS[0], chooser: 'voted' }
    : kind === 'game'
      ? { kind, game: game.id, options: {} }
      : { kind };

const gameOf = ({ games }: EnteredRoom, { game }: Of<'game'>) => games.find(({ id }) => id === game)!;

/** The rows in which the game gives the host a choice. */
function offersOf(room: EnteredRoom, programme: Of<'game'>) {
  const game = gameOf(room, programme);
  return specsFor(game, completeOptions(game, programme.options))
    .filter(({ key }) => key !== 'track' || !customTrackOf(game, programme.options))
    .map((row) => ({ ...row, choices: row.choices.filter(({ value }) => game.room.offers[row.key]?.includes(value)) }))
    .filter(({ choices }) => choices.length > 1);
}

function summarise(room: EnteredRoom, programme: Planned): string {
  if (programme.kind === 'vote') return t('plan.vote');
  if (programme.kind === 'night') return t('plan.night', { minutes: programme.minutes, chooser: programme.chooser });
  const chosen = offersOf(room, programme).flatMap(
    ({ key, choices }) =>
      choices.find(({ value, goesUnsaid }) => value === programme.options[key] && !goesUnsaid)?.label() ?? [],
  );
  return [gameOf(room, programme).title(), ...chosen].join(' · ');
}

const GameOptions = ({ room, programme }: { room: EnteredRoom; programme: Of<'game'> }) =>
  offersOf(room, programme).map(({ key, label, choices }) => (
    <Choices
      key={key}
      label={label()}
      choices={choices.map(({ value, label }) => ({ value, label: label() }))}
      value={programme.options[key]}
      onChange={(value) => plan(room, { ...programme, options: { ...programme.options, [key]: value } })}
    />
  ));

/** Everyone sees a player's track that is chosen, and keeps it. The host may choose one. */
function TrackOptions({ room, programme }: { room: EnteredRoom; programme: Of<'game'> }) {
  const game = gameOf(room, programme);
  const options = completeOptions(game, programme.options);
  if (!game.customTracks || !specsFor(game, options).some(({ key }) => key === 'track')) return null;
  const choose = (track: string) => plan(room, { ...programme, options: { ...programme.options, track } });
  return (
    <>
      {customTrackOf(game, options) && <ChosenTrack options={options} />}
      {isHost(room) && <MoreTracks game={game} options={options} onChoose={choose} />}
    </>
  );
}

const NightOptions = ({ room, programme }: { room: EnteredRoom; programme: Of<'night'> }) => (
  <>
    <Choices
      label={t('minutes')}
      choices={LENGTHS.map((value) => ({ value, label: formatNumber(value) }))}
      value={programme.minutes}
      onChange={(minutes) => plan(room, { ...programme, minutes })}
    />
    <Choices
      label={nightWords('chooser')}
      choices={ROOM_CHOOSERS.map((value) => ({ value, label: nightWords(`chooser.${value}`) }))}
      value={programme.chooser}
      onChange={(chooser) => plan(room, { ...programme, chooser })}
    />
  </>
);

/** The host's press chooses a game, unless there is a vote. Anyone else's is a vote, or a wish that the host sees. */
function GameCards({ room }: { room: EnteredRoom }) {
  const state = room.state.value;
  const { programme, players, votes } = state;
  const { voter, turn, vote } = useVoting(room);
  const isChoosing = isHost(room) && programme.kind === 'game';
  return (
    <>
      <div class="night-games room-games" role="group" aria-label={t('games')}>
        {room.games.map((game) => {
          const isChosen = programme.kind === 'game' && programme.game === game.id;
          const backers = players.filter(({ id }) => votes[id] === game.id);
          return (
            <button
              key={game.id}
              class={isChosen ? 'game-card is-chosen' : 'game-card'}
              style={{ '--tint': game.tint }}
              aria-pressed={isChoosing ? isChosen : backers.some(({ member }) => member === room.member.value)}
              title={backers.length > 0 ? t('wantedBy', { names: formatList(backers.map(nameOfPlayer)) }) : undefined}
              disabled={!isChoosing && !voter}
              onClick={() =>
                isChoosing ? isChosen || plan(room, { kind: 'game', game: game.id, options: {} }) : vote(game.id)
              }
            >
              <GameFace game={game} />
              {isChosen && <Glyph name="check" />}
              <Tokens tokens={tokensFor(state, game.id)} />
            </button>
          );
        })}
      </div>
      {!isChoosing && voter && <p class="aside">{turn ?? t(programme.kind === 'vote' ? 'vote.how' : 'vote.wish')}</p>}
    </>
  );
}

/** What Start will start. */
export function Programme({ room }: { room: EnteredRoom }) {
  const { programme } = room.state.value;
  const [player, second] = ownPlayers(room);
  return (
    <section class="panel room-programme" aria-label={t('programme')}>
      <div class="scrolls" tabIndex={player ? undefined : 0}>
        {isHost(room) ? (
          <Choices
            label={t('programme')}
            choices={KINDS.map((value) => ({ value, label: t(`programme.${value}`) }))}
            value={programme.kind}
            onChange={(kind) => plan(room, usual(kind, room.games))}
          />
        ) : (
          <h2 aria-live="polite">{summarise(room, programme)}</h2>
        )}
        {programme.kind === 'night' ? (
          <div class="night-poster">
            <img src={drawFriends(stage)} alt="" />
            <p>{t('night.text')}</p>
          </div>
        ) : (
          <GameCards room={room} />
        )}
        <div class="room-options">
          {isHost(room) && programme.kind === 'game' && <GameOptions {...{ room, programme }} />}
          {programme.kind === 'game' && <TrackOptions {...{ room, programme }} />}
          {isHost(room) && programme.kind === 'night' && <NightOptions {...{ room, programme }} />}
          {!isHost(room) && programme.kind === 'game' && player && !second && (
            <SeatChoiceRow {...{ room, player }} game={programme.game} />
          )}
        </div>
      </div>
    </section>
  );
}
