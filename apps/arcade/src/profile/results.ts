import { customTrackOf, type Game } from '../games/game.ts';
import { STEP, type Badge, type Feat, type Measure, type Options, type Summary } from '../games/contract.ts';
import { applicableOptions } from '../games/options.ts';
import { hasUsualSeats, playedIn, type PlayerRun } from '../runs/run.ts';
import { advanceGameBadges, advanceTownBadges } from './model/badges.ts';
import { instantAfter } from './model/clock.ts';
import { balanceOf, payForGame } from './model/coins.ts';
import { cupsWon } from './model/cups.ts';
import { finishDailyRound } from './model/daily.ts';
import { trimHistory } from './model/merge.ts';
import { boardKey, isValidScore, missesBoard, submit, submitFinal, type Ranking } from './model/records.ts';
import { keepReplay } from './storage/replays.ts';
import type { Profile } from './model/schema.ts';
import { amendProfile, hasResult, profile, refreshProfile, updateProfile } from './storage/store.ts';
import { addToTally } from './model/tallies.ts';
import type { AttemptInfo } from './saves/attempt-info.ts';

interface FinishedGame extends AttemptInfo {
  game: Game;
  run: PlayerRun;
}

/** What a finished game earned. */
export interface Earnings {
  score?: number;
  measure?: Measure;
  /** On the game's own board. */
  ranking?: Ranking;
  feats: Ranking[];
  badges: Badge[];
  coins: number;
}

/** A figure that JSON can't hold would make the whole profile unreadable. */
function storable({ score, stats, ...rest }: Summary): Summary {
  const finite = Object.entries(stats).filter(([, value]) => Number.isFinite(value));
  return { ...rest, score: Number.isSafeInteger(score) ? score : undefined, stats: Object.fromEntries(finite) };
}

function addResult(draft: Profile, { id, game, run, daily, firstTry, ...info }: FinishedGame): Earnings {
  const { options, speed } = run;
  // Boards and badges are named by options alone, so they would mix in games with easier line-ups.
  const ranked = info.ranked && hasUsualSeats(game, run);
  const date = Date.now();
  const summary = storable(game.summarise(playedIn(game, run)));
  const { score, stats, feats = [] } = summary;
  const measure = game.board(options);
  const before = balanceOf(draft);

  const trackName = customTrackOf(game, options)?.name;
  const isCustom = trackName !== undefined;
  const submission = { game, speed, id, date, trackName };
  const ranking = ranked && measure && isValidScore(score) ? submitFinal(draft, submission, measure, score) : undefined;
  const rankings = ranked ? feats.map((feat) => submitFinal(draft, submission, feat.measure, feat.value)) : [];
  const board = ranked && measure ? boardKey(game, measure, speed) : undefined;
  const applicable = applicableOptions(game, options);
  const { track: _code, ...besidesTrack } = applicable;
  const entry = {
    id,
    game: game.id,
    mode: options.mode,
    ...(isCustom ? { options: besidesTrack, trackName } : { options: applicable }),
    speed,
    board,
    unit: measure?.unit,
    score,
    stats,
    date,
    order: instantAfter(draft.history.at(-1)?.order),
  };
  draft.history.push(entry);
  // The history forgets, and the town does not.
  draft.cups = cupsWon(draft).sort();
  draft.history = trimHistory(draft.history);

  // Anyone can make a track on which records and badges come easily, so it pays only for the time played.
  const records = isCustom ? 0 : [ranking, ...rankings].filter((candidate) => candidate?.record === 'beaten').length;
  // A game given up may run on without the player, as a race does.
  const isGivenUp = summary.isGivenUp ?? (measure !== undefined && score === undefined);
  addToTally(draft, 'coins', payForGame(isGivenUp ? 0 : run.steps * STEP, records));
  addToTally(draft, `${game.id}/games`, 1);
  if (daily) finishDailyRound(draft, game, daily, speed, firstTry ? score : undefined);
  const badges = [
    ...((ranked || firstTry) && !isCustom ? advanceGameBadges(draft, game, options, summary, date) : []),
    ...advanceTownBadges(draft, date),
  ];
  return { score, measure, ranking, feats: rankings, badges, coins: balanceOf(draft) - before };
}

/** Enters a finished game in the profile, then keeps its run. One that two tabs continued counts only once. */
export function saveResult(finished: FinishedGame): Earnings | undefined {
  refreshProfile();
  if (hasResult(finished.id)) return undefined;
  const earnings = updateProfile((draft) => addResult(draft, finished));
  keepReplay(profile.peek(), finished.id, finished.run);
  return earnings;
}

interface FeatInPlay {
  game: Game;
  /** Of the game that it was achieved in. */
  id: string;
  options: Options;
  speed: number;
  feat: Feat;
}

/** Enters a figure from a game that is not over. Until that stops, its save stands in for the run of a record. */
export function saveFeat({ game, id, options, speed, feat: { measure, value } }: FeatInPlay) {
  const key = boardKey(game, measure, speed);
  if (missesBoard(profile.peek(), key, value)) return;
  const submission = { game, speed, id, date: Date.now(), trackName: customTrackOf(game, options)?.name };
  amendProfile((current) => {
    const draft = { ...current, boards: key in current.boards ? { [key]: current.boards[key] } : {} };
    submit(draft, submission, measure, value);
    return { boards: draft.boards };
  });
}
