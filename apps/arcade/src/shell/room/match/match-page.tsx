import '../../game/game.css';
import { useLayoutEffect } from 'preact/hooks';
import { seatsOfMember, type Match } from '../../../protocol/state.ts';
import { CountIn } from '../../../ui/count-in.tsx';
import { dockRef } from '../../browser/display.ts';
import { useScreen } from '../../browser/hooks.ts';
import { HudLayer } from '../../game/hud-layer.tsx';
import { useLoaded } from '../../routing/lazy.tsx';
import { BackButton, MuteButton } from '../../widgets/buttons.tsx';
import type { OpenRoom } from '../open-room.ts';
import { loadLiveRunner, type LiveRunner } from './live-runner.ts';
import { t } from './words.ts';

interface MatchPageProps {
  room: OpenRoom;
  match: Match;
  /** The player has seen the results, and goes on to the room's own page. */
  onDone(this: void): void;
}

function Results({ runner, onDone }: { runner: LiveRunner; onDone(this: void): void }) {
  const { presentation } = runner;
  const { play } = runner.attempt.value;
  const { result } = runner.outcome.value!;
  return (
    <section class="panel dock results" ref={dockRef}>
      <header>
        <BackButton onBack={onDone} />
        <h1 id="headline">{presentation.headline(result, play)}</h1>
      </header>
      <div class="scrolls" id="outcome">
        <presentation.Results result={result} play={play} />
      </div>
    </section>
  );
}

/** One game of a room, from its briefing to its results. */
export function MatchPage({ room, match, onDone }: MatchPageProps) {
  const game = room.games.find(({ id }) => id === match.game)!;
  const hasBegun = () => room.state.peek().phase !== 'briefing';
  const runner = useLoaded((signal) => loadLiveRunner({ room, match, game }, hasBegun, signal));
  const screen = runner?.screen.value ?? 'setup';
  const isCalledOff = room.state.value.match?.id !== match.id && !runner?.outcome.value;
  useScreen(screen === 'setup' ? 'briefing' : screen, game.title());
  useLayoutEffect(() => {
    if (isCalledOff) onDone();
  }, [isCalledOff]);

  function getReady() {
    for (const seat of seatsOfMember(match.players, room.member.value))
      room.send({ kind: 'ready', player: match.players[seat].id, isReady: true });
  }

  return (
    <div class={`game-page ${game.id}`}>
      {screen === 'setup' && (
        <div class="overlay">
          <button class="button primary" onClick={getReady}>
            {t('ready')}
          </button>
        </div>
      )}
      {runner && screen !== 'setup' && <HudLayer runner={runner} title={game.title()} />}
      {runner && screen === 'playing' && <CountIn word={runner.countIn} />}
      {runner && screen === 'results' && <Results runner={runner} onDone={onDone} />}
      <div class="corner top right">
        <MuteButton />
      </div>
    </div>
  );
}
