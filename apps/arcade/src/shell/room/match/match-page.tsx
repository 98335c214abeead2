import '../../game/game.css';
import './match.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import { stampOf } from '../../../input/stamp.ts';
import { seatsOfMember, type Match } from '../../../protocol/state.ts';
import { CountIn } from '../../../ui/count-in.tsx';
import { Glyph } from '../../../ui/glyph.tsx';
import { useBack, useScreen } from '../../browser/hooks.ts';
import { failOnceReachable } from '../../browser/updates.ts';
import { HudLayer } from '../../game/hud-layer.tsx';
import { useMashGuard } from '../../game/mash-guard.ts';
import { useLoaded } from '../../routing/lazy.tsx';
import { MuteButton } from '../../widgets/buttons.tsx';
import { CoinCounter } from '../../widgets/coin-counter.tsx';
import { ShareDialog } from '../../widgets/share.tsx';
import { EmoteButton } from '../emotes.tsx';
import type { OpenRoom } from '../open-room.ts';
import { CornerInvitation } from '../qr-code.tsx';
import { Briefing } from './briefing.tsx';
import { matchOnScreen } from './kept-runs.ts';
import { loadLiveRunner } from './live-runner.ts';
import { MatchMenu } from './match-menu.tsx';
import { MatchResults } from './match-results.tsx';
import { MatchNews } from './match-news.tsx';
import { OwnStatus } from './own-status.tsx';
import { t } from './words.ts';

interface MatchPageProps {
  room: OpenRoom;
  match: Match;
  /** The player has seen the results, and goes on to the room's own page. */
  onDone(this: void): void;
}

/** One game of a room, from its briefing to its results. */
export function MatchPage({ room, match, onDone }: MatchPageProps) {
  const state = room.state.value;
  const game = room.games.find(({ id }) => id === match.game)!;
  /** As it stood before this game. */
  const [night] = useState(state.night);
  const hasBegun = () => room.state.peek().phase !== 'briefing';
  // A link that drops while the game is fetched must not put its player out of the room.
  const runner = useLoaded((signal) =>
    loadLiveRunner({ room, match, game }, hasBegun, signal).catch((error) => failOnceReachable(error, signal)),
  );
  const screen = runner?.screen.value ?? 'setup';
  const isOver = runner?.outcome.value !== undefined;
  const isWatcher = seatsOfMember(match.players, room.member.value).length === 0;
  // It was called off, or a night has moved on to a vote that must not be missed.
  const isLeftBehind = (state.match?.id !== match.id && !isOver) || state.phase === 'voting';
  // A stopping server leaves no time for a celebration.
  const isHurried = isOver && state.closesIn !== undefined;
  const [wantsMenu, setWantsMenu] = useState(false);
  const isMenuOpen = wantsMenu && !isOver;
  const guard = useMashGuard(() => runner?.resultsDue() ?? Infinity);

  function toggleMenu(stamp: number) {
    // After the end it cuts the celebration short.
    if (isOver) return runner.showResultsBy(stamp);
    runner?.setCovered(!isMenuOpen, stamp);
    setWantsMenu(!isMenuOpen);
  }

  useScreen(screen === 'setup' ? 'briefing' : screen, game.title());
  useBack((stamp) => (screen === 'results' ? onDone() : toggleMenu(stamp)));
  useLayoutEffect(() => runner?.setCovered(isMenuOpen, performance.now()), [runner]);
  useLayoutEffect(() => {
    if (isLeftBehind) onDone();
    else if (isHurried) runner.showResultsBy(performance.now());
  }, [isLeftBehind, isHurried]);
  useLayoutEffect(() => {
    matchOnScreen.value = match.id;
    return () => {
      if (matchOnScreen.peek() === match.id) matchOnScreen.value = undefined;
    };
  }, []);

  return (
    <div
      class={`game-page match-page ${game.id}`}
      data-watching={isWatcher || undefined}
      onClickCapture={screen === 'results' ? guard : undefined}
    >
      {screen === 'setup' && (
        <Briefing
          {...{ room, match, game, night, runner }}
          isCovered={isMenuOpen}
          onBack={() => toggleMenu(performance.now())}
        />
      )}
      {runner && screen !== 'setup' && <HudLayer runner={runner} title={game.title()} isCovered={isMenuOpen} />}
      {runner && screen === 'playing' && <CountIn word={runner.countIn} />}
      {runner && screen === 'results' && (
        <MatchResults {...{ room, match, runner, onDone }} isOfNight={night !== undefined} />
      )}
      <aside class="match-side" aria-label={t('news')}>
        {isWatcher && <CornerInvitation room={room} />}
        <MatchNews room={room} match={match} statuses={runner?.statuses} />
      </aside>
      <OwnStatus room={room} runner={runner} />
      {isMenuOpen && <MatchMenu room={room} match={match} runner={runner} onClose={toggleMenu} />}
      <div class="corner top right">
        {screen === 'playing' && !isMenuOpen && (
          <button class="panel icon-button" aria-label={t('menu')} onClick={(event) => toggleMenu(stampOf(event))}>
            <Glyph name="menu" />
          </button>
        )}
        {/* Its link to the store would leave the room. */}
        {screen === 'results' && !isWatcher && (
          <div inert>
            <CoinCounter />
          </div>
        )}
        {screen !== 'playing' && <EmoteButton room={room} />}
        <MuteButton />
      </div>
      <ShareDialog />
    </div>
  );
}
