import '../room/match/match.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import { USUAL } from '../../input/controller.ts';
import { stampOf } from '../../input/stamp.ts';
import type { RoomClient } from '../../online/room-client.ts';
import type { SharedBoard } from '../../protocol/boards/shared-boards.ts';
import { loadRoomGame } from '../../protocol/room-games.ts';
import type { Match } from '../../protocol/state.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { useBack, useScreen } from '../browser/hooks.ts';
import { HudLayer } from '../game/hud-layer.tsx';
import { useMashGuard } from '../game/mash-guard.ts';
import { loadLiveRunner } from '../room/match/live-runner.ts';
import { useLoaded } from '../routing/lazy.tsx';
import { MuteButton } from '../widgets/buttons.tsx';
import { CoinCounter } from '../widgets/coin-counter.tsx';
import { ShareDialog } from '../widgets/share.tsx';
import { RankedMenu } from './ranked-menu.tsx';
import { RankedResults } from './ranked-results.tsx';
import type { RankedSession } from './session.ts';
import { t } from './words.ts';

export interface RankedGameProps {
  board: SharedBoard;
  session: RankedSession;
  room: RoomClient;
  match: Match;
}

/** One ranked game, from getting ready to its results. */
export function RankedGame(props: RankedGameProps) {
  const { board, session, room, match } = props;
  const runner = useLoaded(async (signal) => {
    const game = await loadRoomGame(board.game);
    const setup = { room: { ...room, controllerOf: () => USUAL }, match, game, isRanked: true };
    return loadLiveRunner(setup, () => room.state.peek().phase !== 'briefing', signal);
  });
  const screen = runner?.screen.value ?? 'setup';
  const isOver = runner?.outcome.value !== undefined;
  const [wantsMenu, setWantsMenu] = useState(false);
  const isMenuOpen = wantsMenu && !isOver;
  const guard = useMashGuard(() => runner?.resultsDue() ?? Infinity);
  const isCutOff = !isOver && (room.isReturning.value || runner?.isStalled.value);

  function toggleMenu(stamp: number) {
    // After the end it cuts the celebration short.
    if (isOver) runner.showResultsBy(stamp);
    else setWantsMenu(!isMenuOpen);
  }

  useScreen(screen === 'setup' ? 'briefing' : screen, board.game.title());
  useBack((stamp) => (screen === 'results' ? session.close() : toggleMenu(stamp)));
  useLayoutEffect(() => runner?.setCovered(isMenuOpen, performance.now()), [runner, isMenuOpen]);

  return (
    <div class={`game-page match-page ${board.game.id}`} onClickCapture={screen === 'results' ? guard : undefined}>
      {screen === 'setup' && !isMenuOpen && (
        <p class="get-ready outlined" role="status">
          {t('getReady')}
        </p>
      )}
      {runner && screen !== 'setup' && <HudLayer runner={runner} title={board.game.title()} isCovered={isMenuOpen} />}
      {runner && screen === 'results' && <RankedResults {...props} runner={runner} />}
      <div class="own-status" role="alert">
        {isCutOff && !isMenuOpen && <p>{t('reconnecting')}</p>}
      </div>
      {isMenuOpen && <RankedMenu session={session} room={room} onClose={() => setWantsMenu(false)} />}
      <div class="corner top right">
        {screen !== 'results' && !isMenuOpen && (
          <button class="panel icon-button" aria-label={t('menu')} onClick={(event) => toggleMenu(stampOf(event))}>
            <Glyph name="menu" />
          </button>
        )}
        {screen === 'results' && <CoinCounter />}
        <MuteButton />
      </div>
      <ShareDialog />
    </div>
  );
}
