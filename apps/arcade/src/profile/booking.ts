import { STEP, type Badge, type Game, type Measure, type Summary } from '../games/game.ts';
import { describeOptions } from '../games/options.ts';
import type { SignedRun } from '../runs/run.ts';
import { advanceGameBadges, advanceTownBadges } from './badges.ts';
import { balanceOf, payForGame } from './coins.ts';
import { finishDailyRound } from './daily.ts';
import { trimHistory } from './merge.ts';
import { boardKey, isReal, submit, type Standing } from './records.ts';
import { keepReplay } from './replays.ts';
import type { Profile } from './schema.ts';
import { profile, updateProfile } from './store.ts';
import { addToTally } from './tallies.ts';

export interface FinishedGame {
  id: string;
  game: Game;
  run: SignedRun;
  /** False where the seed was known, so that it earns no record and none of the game's badges. */
  ranked: boolean;
  daily?: string;
  firstTry: boolean;
}

/** What a finished game earned. */
export interface Receipt {
  score?: number;
  measure?: Measure;
  /** On the game's own board. */
  standing?: Standing;
  feats: Standing[];
  badges: Badge[];
  coins: number;
}

/** A figure that JSON can't hold would make the whole profile unreadable. */
function storable({ score, stats, feats }: Summary): Summary {
  const finite = Object.entries(stats).filter(([, value]) => Number.isFinite(value));
  return { score: Number.isSafeInteger(score) ? score : undefined, stats: Object.fromEntries(finite), feats };
}

function book(draft: Profile, { id, game, run, ranked, daily, firstTry }: FinishedGame): Receipt {
  const { options, speed } = run;
  // Later than the last game even if the clock was put back, or this one would be the first to be trimmed.
  const now = Date.now();
  const date = Math.max(now, (draft.history.at(-1)?.date ?? 0) + 1);
  const summary = storable(game.summarise(options, run.result as object));
  const { score, stats, feats = [] } = summary;
  const measure = game.board(options);
  const before = balanceOf(draft);

  const claim = { game, speed, id, date };
  const standing = ranked && measure && isReal(score) ? submit(draft, claim, measure, score) : undefined;
  const standings = ranked ? feats.map((feat) => submit(draft, claim, feat.measure, feat.value)) : [];
  const board = ranked && measure ? boardKey(game, measure, speed) : undefined;
  const entry = {
    id,
    game: game.id,
    mode: options.mode,
    label: describeOptions(game, options),
    board,
    unit: measure?.unit,
    score,
    stats,
    date,
  };
  draft.history = trimHistory([...draft.history, entry]);

  const records = [standing, ...standings].filter((candidate) => candidate?.verdict === 'beaten').length;
  addToTally(draft, 'coins', payForGame(run.steps * STEP, records));
  addToTally(draft, `${game.id}/games`, 1);
  if (daily) finishDailyRound(draft, game, daily, firstTry ? score : undefined, now);
  const badges = [
    ...(ranked || firstTry ? advanceGameBadges(draft, game, options, summary, now) : []),
    ...advanceTownBadges(draft, now),
  ];
  return { score, measure, standing, feats: standings, badges, coins: balanceOf(draft) - before };
}

/** Enters a finished game in the profile, then keeps its run. */
export function bookGame(finished: FinishedGame): Receipt {
  const receipt = updateProfile((draft) => book(draft, finished));
  keepReplay(profile.peek(), finished.id, finished.run);
  return receipt;
}
