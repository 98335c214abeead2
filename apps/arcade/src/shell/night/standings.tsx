import { useMemo, useState } from 'preact/hooks';
import { findGame } from '../../games/index.ts';
import { countsDouble } from '../../night/night.ts';
import { useFocus } from '../browser/hooks.ts';
import { partyOf } from '../seats/occupants.ts';
import { usePresses } from '../seats/use-presses.ts';
import { Confirm } from '../widgets/confirm.tsx';
import { savedRound } from './actions.ts';
import { occupantsOf } from './line-up.ts';
import { StandingsPage, useCount } from './standings-page.tsx';
import type { LocalNight } from './stored-night.ts';
import { useDelay } from './use-delay.ts';
import { t } from './words.ts';

/** Milliseconds for the rows to slide, the stacks to grow, and everyone to find their name. */
const COUNTING = 2000;
const DEMO_WAIT = 6000;

interface StandingsProps {
  night: LocalNight;
  isDemo: boolean;
  /** The points of the last game are then seen to come in. */
  isAfterGame: boolean;
  onNext(this: void): void;
  onPlayers(this: void): void;
  onEnd(this: void): void;
}

/** The standings of a night at this screen. */
export function Standings({ night, isDemo, isAfterGame, onNext, onPlayers, onEnd }: StandingsProps) {
  const { played } = night;
  const count = useCount(night, isAfterGame);
  const [isSettled, setSettled] = useState(!isAfterGame);
  const [isEnding, setEnding] = useState(false);
  const isBegun = useMemo(() => savedRound(night) !== undefined, [night]);
  const note = isBegun ? t('standings.begun', { game: findGame(night.next!.game)!.title() }) : undefined;
  const next = useFocus<HTMLButtonElement>();
  useDelay(COUNTING, count.isCounted, () => setSettled(true));
  useDelay(DEMO_WAIT, isDemo, onNext);

  usePresses(partyOf(occupantsOf(night)), (seat, role) => {
    if (role !== 'action' || document.activeElement !== next.current) return false;
    count.scene.react(seat);
    // With six hands on buttons one is always pressing, so these wait until the rows have moved.
    if (isSettled) onNext();
    return true;
  });

  return (
    <>
      <StandingsPage count={count} note={note}>
        <button class="button primary" ref={next} onClick={() => (count.isCounted ? onNext() : count.finish())}>
          {t(isBegun ? 'continue' : countsDouble(night, played.length) ? 'next.last' : 'next')}
        </button>
        {!isDemo && (
          <>
            <button class="button" disabled={isBegun} onClick={onPlayers}>
              {t('players')}
            </button>
            <button class="button" onClick={() => setEnding(true)}>
              {t('end')}
            </button>
          </>
        )}
      </StandingsPage>
      {isEnding && (
        <Confirm
          title={t('end.title')}
          text={t('end.text', { played: played.length })}
          action={t('end')}
          onConfirm={onEnd}
          onClose={() => setEnding(false)}
        />
      )}
    </>
  );
}
