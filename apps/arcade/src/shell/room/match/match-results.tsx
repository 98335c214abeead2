import { useLayoutEffect, useState } from 'preact/hooks';
import { formatList, formatNumber } from '../../../messages/format.ts';
import { t as screens } from '../../../messages/game-screens.ts';
import { isOver } from '../../../night/night.ts';
import { packedReplay } from '../../../profile/storage/run-keys.ts';
import type { Match } from '../../../protocol/state.ts';
import { useFrames } from '../../../ui/use-frames.ts';
import { useFocus } from '../../browser/hooks.ts';
import { ResultsPanel } from '../../game/results-panel.tsx';
import { Rewards } from '../../game/rewards.tsx';
import { t as nightWords } from '../../night/words.ts';
import { useOwnButtonsFor } from '../../seats/use-presses.ts';
import { shareOwnRun } from '../../widgets/share-run.ts';
import { ownPlayers } from '../membership.ts';
import type { OpenRoom } from '../open-room.ts';
import { keptRuns, told } from './kept-runs.ts';
import { nameOfPlayer } from '../../night/line-up.ts';
import type { LiveRunner } from './live-runner.ts';
import { t } from './words.ts';

/** Seconds for which the results stay before they move on by themselves. A night's standings must get their turn. */
const STAY = { night: 8, watcher: 12 };

interface MatchResultsProps {
  room: OpenRoom;
  match: Match;
  runner: LiveRunner;
  isOfNight: boolean;
  onDone(this: void): void;
}

/** The whole seconds left of `seconds`, after which it calls `then`. With none, it waits for ever. */
function useCountdown(seconds: number | undefined, then: () => void) {
  const [since] = useState(() => performance.now());
  const [left, setLeft] = useState(seconds);
  useFrames(() => seconds && setLeft(Math.max(0, Math.ceil(seconds - (performance.now() - since) / 1000))));
  useLayoutEffect(() => {
    if (left === 0) then();
  }, [left]);
  return left;
}

/** Who has asked for a rematch, and when it starts. */
function RematchStatus({ room }: { room: OpenRoom }) {
  const { players, ready, countdown } = room.state.value;
  const names = players.filter(({ id }) => ready.includes(id)).map(nameOfPlayer);
  return (
    <p class="rematch-status">
      <span role="status">
        {names.length > 0 && t('rematch.wanted', { names: formatList(names), count: names.length })}
      </span>{' '}
      {countdown !== undefined && <b role="timer">{t('startsIn', { seconds: countdown })}</b>}
    </p>
  );
}

export function MatchResults({ room, match, runner, isOfNight, onDone }: MatchResultsProps) {
  const state = room.state.value;
  const { play } = runner.attempt.value;
  const kept = keptRuns.value.get(match.id);
  const own = ownPlayers(room);
  const isOnOffer = state.match?.id === match.id && state.phase === 'gathering' && state.closesIn === undefined;
  const mayRematch = isOnOffer && !isOfNight && !play.watching && own.length > 0;
  const hasAsked = state.countdown !== undefined && own.every(({ id }) => state.ready.includes(id));
  const left = useCountdown(isOfNight ? STAY.night : play.watching ? STAY.watcher : undefined, onDone);
  const primary = useFocus<HTMLButtonElement>();
  const onward = state.night && isOfNight ? nightWords(isOver(state.night) ? 'onward.last' : 'onward') : t('toRoom');

  useLayoutEffect(() => {
    if (kept) told.add(match.id);
  }, [kept]);
  const players = play.shown.map((seat) => ({ name: '', controller: play.controllerOf(seat)! }));
  useOwnButtonsFor(primary, { seats: play.seats, players });

  return (
    <ResultsPanel runner={runner} onBack={onDone}>
      {kept?.earnings && <Rewards game={kept.game} run={kept.run} earnings={kept.earnings} />}
      {isOnOffer && !isOfNight && <RematchStatus room={room} />}
      <footer>
        <button
          class="button primary"
          ref={primary}
          aria-pressed={mayRematch ? hasAsked : undefined}
          onClick={mayRematch ? () => room.send({ kind: 'rematch' }) : onDone}
        >
          {mayRematch ? t('rematch') : onward}
          {left !== undefined && <small aria-hidden="true">{formatNumber(left)}</small>}
        </button>
        {mayRematch && (
          <button class="button" onClick={onDone}>
            {onward}
          </button>
        )}
        {kept && (
          <button class="button" onClick={() => void shareOwnRun(kept.game, kept.run, kept.earnings?.score)}>
            {screens('results.share')}
          </button>
        )}
        {/* In this tab it would leave the room. */}
        {kept && packedReplay(match.id) && (
          <a class="button" href={`#/replay/${match.id}`} target="_blank">
            {screens('results.replay')}
          </a>
        )}
      </footer>
    </ResultsPanel>
  );
}
