import { useLayoutEffect, useMemo, useReducer } from 'preact/hooks';
import { atSpeed, describeOptions } from '../../games/options.ts';
import type { Game } from '../../games/game.ts';
import { discard, type SavedGame } from '../../profile/saves/saved-games.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { savedFor, type Plan } from '../runner/plan.ts';
import { nameOfDate } from '../browser/today.ts';
import './saved-games.css';

/** The games that a setup offers, kept in step with other tabs, and the way to give one up. */
export function useSavedGames(plan: Plan) {
  const [changes, noteChange] = useReducer((count: number) => count + 1, 0);
  const refresh = () => noteChange(undefined);
  useLayoutEffect(() => {
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, []);
  function giveUp(games: readonly SavedGame[]) {
    games.forEach(discard);
    refresh();
  }
  return [useMemo(() => savedFor(plan), [plan, changes]), giveUp] as const;
}

function kindOf({ info: { daily, firstTry, challenge, isSeedGiven }, seed }: SavedGame) {
  if (daily) return `Daily${firstTry ? '' : ' practice'}, ${nameOfDate(daily)}`;
  return challenge ? 'A friend’s run to beat' : isSeedGiven && `Seed ${seed}`;
}

/** `Solo · Expert · 4 of 18 pairs` */
export const describeSaved = (game: Game, saved: SavedGame) =>
  [
    kindOf(saved),
    atSpeed(describeOptions(game, saved.options), saved.speed),
    saved.progress && game.messages.phrase(saved.progress),
  ]
    .filter(Boolean)
    .join(' · ');

export function describeLoss(game: Game, games: readonly SavedGame[]): string {
  const loss = `This gives up: ${games.map((saved) => describeSaved(game, saved)).join('; ')}.`;
  return games.some(({ info }) => info.firstTry) ? `${loss} Any later try is practice.` : loss;
}

interface SavedGamesProps {
  game: Game;
  games: readonly SavedGame[];
  onResume(this: void, saved: SavedGame): void;
  onDiscard(this: void, saved: SavedGame): void;
}

export function SavedGames({ game, games, onResume, onDiscard }: SavedGamesProps) {
  if (games.length === 0) return null;
  return (
    <section class="saved-games" aria-labelledby="saved-games">
      <h2 class="label" id="saved-games">
        Saved games
      </h2>
      {games.map((saved) => {
        const words = describeSaved(game, saved);
        return (
          <div key={saved.key}>
            <button class="row" value={saved.info.id} aria-label={`Resume ${words}`} onClick={() => onResume(saved)}>
              <span>{words}</span>
              <Glyph name="play" />
            </button>
            <button class="quiet" aria-label={`Discard ${words}`} onClick={() => onDiscard(saved)}>
              <Glyph name="cross" />
            </button>
          </div>
        );
      })}
    </section>
  );
}
