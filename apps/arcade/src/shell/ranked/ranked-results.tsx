import { t as screens } from '../../messages/game-screens.ts';
import { packedReplay } from '../../profile/storage/run-keys.ts';
import { useFocus } from '../browser/hooks.ts';
import { ResultsPanel } from '../game/results-panel.tsx';
import { Rewards } from '../game/rewards.tsx';
import type { GameLoop } from '../runner/game-loop.ts';
import { shareOwnRun } from '../widgets/share-run.ts';
import { describeNotice } from './notices.ts';
import { Placing } from './placing.tsx';
import type { RankedSession } from './session.ts';
import type { RoomClient } from '../../online/room-client.ts';
import type { SharedBoard } from '../../protocol/boards/shared-boards.ts';
import { t } from './words.ts';

interface RankedResultsProps {
  board: SharedBoard;
  session: RankedSession;
  room: RoomClient;
  runner: GameLoop;
}

export function RankedResults({ board, session, room, runner }: RankedResultsProps) {
  const { game } = board;
  const { id } = runner.attempt.value;
  const booked = session.booked.value?.id === id ? session.booked.value : undefined;
  const notice = session.notice.value;
  const isCutOff = room.isReturning.value;
  return (
    <ResultsPanel runner={runner} onBack={session.close}>
      {booked?.earnings && <Rewards game={game} run={booked.run} earnings={booked.earnings} />}
      <Placing board={board} room={room} />
      <p class="ranked-trouble" role="alert">
        {isCutOff ? t('reconnecting.after') : notice && describeNotice(notice, board, session)}
      </p>
      <footer>
        <button class="button primary" ref={useFocus<HTMLButtonElement>()} onClick={session.play}>
          {session.isStarting.value ? t('starting') : screens('results.playAgain')}
        </button>
        {booked && (
          <button class="button" onClick={() => void shareOwnRun(game, booked.run, booked.earnings?.score)}>
            {screens('results.share')}
          </button>
        )}
        {booked && packedReplay(id) && (
          <a class="button" href={`#/replay/${id}`}>
            {screens('results.replay')}
          </a>
        )}
        <button class="button" onClick={session.close}>
          {screens('results.setup')}
        </button>
      </footer>
    </ResultsPanel>
  );
}
