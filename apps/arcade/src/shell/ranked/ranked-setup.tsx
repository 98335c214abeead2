import { formatMeasure } from '../../games/words.ts';
import { lastDevice } from '../../input/device.ts';
import { formatPlace } from '../../messages/format.ts';
import { t as screens } from '../../messages/game-screens.ts';
import { settings } from '../../profile/settings.ts';
import { SHARED_BOARDS, type SharedBoard } from '../../protocol/boards/shared-boards.ts';
import { Choices } from '../../ui/choices.tsx';
import { ask } from '../boards/ask.ts';
import { describeFailure } from '../boards/failures.ts';
import { Name, nameOfBoard } from '../boards/labels.tsx';
import { linkToBoard, linkToPlay } from '../boards/links.ts';
import { useAnswer } from '../boards/use-answer.ts';
import { dockRef } from '../browser/display.ts';
import { useFocus } from '../browser/hooks.ts';
import { updateNow } from '../browser/updates.ts';
import { ControlList } from '../game/control-list.tsx';
import type { Runner } from '../runner/runner.ts';
import { BackButton } from '../widgets/buttons.tsx';
import { describeNotice } from './notices.ts';
import { Placing } from './placing.tsx';
import type { RankedSession } from './session.ts';
import { t } from './words.ts';

const LEADERS = 3;

interface RankedSetupProps {
  board: SharedBoard;
  session: RankedSession;
  /** Undefined while the game loads. */
  runner: Runner | undefined;
  onBack(this: void): void;
}

/** The option by which a game's ranked boards differ, such as the size of a table. */
function OtherBoards({ board }: { board: SharedBoard }) {
  const boards = SHARED_BOARDS.filter(({ game, enteredBy }) => game === board.game && enteredBy === 'rankedGame');
  const option = board.game.options.find(({ key }) =>
    boards.some(({ options }) => options[key] !== board.options[key]),
  );
  if (!option) return null;
  const choiceOf = ({ options }: SharedBoard) => option.choices.find(({ value }) => value === options[option.key])!;
  return (
    <Choices
      label={option.label()}
      choices={boards.map((value) => ({ value, label: choiceOf(value).label(), hint: choiceOf(value).hint?.() }))}
      value={board}
      onChange={(other) => location.replace(linkToPlay(other))}
    />
  );
}

export function RankedSetup({ board, session, runner, onBack }: RankedSetupProps) {
  const { game, measure } = board;
  const [notice, isStarting, room] = [session.notice.value, session.isStarting.value, session.room.value];
  const { answer, failure } = useAnswer(
    () => ask('getBoard', { board: board.id, query: { limit: LEADERS } }),
    [room?.state.value.ranking?.status],
  );
  const mine = answer?.mine && answer.mine.rank > LEADERS ? [answer.mine] : [];
  const isOutdated = notice !== undefined && 'reason' in notice && notice.reason === 'outdated';
  const obstacle = room?.isReturning.value ? t('reconnecting.after') : failure && describeFailure(failure);
  const trouble = notice ? describeNotice(notice, board, session) : obstacle;
  const play = runner?.attempt.value.play;
  const canPlay = runner !== undefined && failure !== 'noServer';
  const focused = useFocus<HTMLButtonElement>(canPlay);

  return (
    <section class="panel dock setup ranked" ref={dockRef} aria-labelledby="title" aria-busy={!runner}>
      <header>
        <BackButton onBack={onBack} />
        <h1 id="title">{t('title', { game: game.title() })}</h1>
      </header>
      <div class="scrolls">
        <div class="options">
          <div role="alert">{trouble && <p class="setup-notes">{trouble}</p>}</div>
          {notice?.kind === 'endedUnseen' && room && <Placing board={board} room={room} />}
          {play ? (
            <p id="how-to-play">{runner.presentation.howToPlay(play.options, lastDevice.value)}</p>
          ) : (
            <progress aria-label={screens('setup.loading')} />
          )}
          <p class="ranked-terms">
            {t('terms')} {settings.value.speed < 100 && t('fullSpeed')}
          </p>
          <OtherBoards board={board} />
          {answer && (
            <section class="leaders" aria-labelledby="leaders">
              <div>
                <h2 class="label" id="leaders">
                  {nameOfBoard(board)}
                </h2>
                <a class="quiet" href={linkToBoard(board.id)}>
                  {t('wholeBoard')}
                </a>
              </div>
              {answer.total === 0 && <p>{t('empty')}</p>}
              <ol>
                {[...answer.entries, ...mine].map(({ id, rank, name, score }) => (
                  <li key={id} class={id === answer.mine?.id ? 'yours' : undefined}>
                    <span>{formatPlace(rank)}</span> <Name name={name} /> <b>{formatMeasure(measure, score)}</b>
                  </li>
                ))}
              </ol>
            </section>
          )}
        </div>
        {runner && <ControlList controls={runner.attempt.value.controls} canPause={false} />}
      </div>
      <footer>
        <button
          class="button primary"
          ref={focused}
          aria-describedby="how-to-play"
          disabled={!canPlay}
          onClick={isOutdated ? () => void updateNow() : session.play}
        >
          {isOutdated ? t('update') : isStarting ? t('starting') : screens('setup.play')}
        </button>
      </footer>
    </section>
  );
}
