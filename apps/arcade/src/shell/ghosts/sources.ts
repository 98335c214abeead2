// Where each choice of ghost finds its runs. A score is a time, so the lowest wins.
import { MOST_GHOSTS, type Options } from '../../games/contract.ts';
import type { Game } from '../../games/game.ts';
import type { GhostGoal } from '../../games/presentation.ts';
import { Refusal } from '../../games/refusal.ts';
import { BoardsFailure } from '../../online/boards/client.ts';
import type { Challenge } from '../../profile/saves/attempt-info.ts';
import { tryLoadReplay } from '../../profile/storage/replays.ts';
import { packedReplay } from '../../profile/storage/run-keys.ts';
import type { Entry } from '../../protocol/boards/answers.ts';
import { BOARD_LIMITS, type BoardQuery } from '../../protocol/boards/requests.ts';
import { boardPlayedFor } from '../../protocol/boards/shared-boards.ts';
import { unpackRun } from '../../runs/formats/packing.ts';
import { inSlices } from '../../runs/judging/in-slices.ts';
import { judge } from '../../runs/judging/judge.ts';
import { ask } from '../boards/ask.ts';
import { membership } from '../boards/membership.ts';
import { byNearness, type Candidate } from './line-up.ts';
import { t } from './words.ts';

/** Those that ask a server. Besides these and `OWN_KINDS`, a choice is a goal's key or an entry's id. */
export const BOARD_KINDS = ['next', 'top', 'friends'] as const;
export const OWN_KINDS = ['link', 'best', 'medal'] as const;

const OWN_TINT = '#58d0e8';

/** What ghosts are wanted for. */
export interface Contest {
  game: Game;
  options: Options;
  goals: readonly GhostGoal[];
  /** The player's best on this device. */
  record?: { id: string; score: number };
  challenge?: Challenge;
}

const measureKey = ({ game, options }: Pick<Contest, 'game' | 'options'>) => game.board(options)?.key;

const ownBest = ({ record }: Contest): Candidate[] =>
  record && packedReplay(record.id)
    ? [
        {
          key: `record/${record.id}`,
          name: t('choice.best'),
          score: record.score,
          tint: OWN_TINT,
          load: () => Promise.resolve(tryLoadReplay(record.id)?.result),
        },
      ]
    : [];

function linkedRun({ challenge }: Contest): Candidate[] {
  if (challenge?.score === undefined) return [];
  const { score, steps, player, result } = challenge;
  return [{ key: `link/${steps}`, name: player || t('unnamed'), score, load: () => Promise.resolve(result) }];
}

const ofGoal = (contest: Contest, goal: GhostGoal): Candidate => ({
  ...goal,
  key: `${measureKey(contest)}/${goal.key}`,
  load: (signal) => inSlices(goal.play(), { signal }),
});

/** The result of an entry's run, if a replay here gives that score in this contest. */
async function checkedResult(contest: Contest, packed: string, score: number, signal: AbortSignal) {
  try {
    const { game, run, status, score: replayed } = await judge(unpackRun(packed), { signal });
    const isOfContest =
      game.id === contest.game.id && measureKey({ game, options: run.options }) === measureKey(contest);
    return status === 'confirmed' && isOfContest && replayed === score ? run.result : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function ofEntry(contest: Contest, { id, player, name, score }: Omit<Entry, 'rank'>): Candidate {
  const own = player === membership.peek()?.id && ownBest(contest).find((best) => best.score === score);
  const load = async (signal: AbortSignal) =>
    checkedResult(contest, (await ask('getEntryRun', { entry: id })).packed, score, signal);
  return own || { key: `${measureKey(contest)}/entry/${id}`, name, score, load };
}

function readBoard({ game, options }: Contest, query: BoardQuery) {
  const board = boardPlayedFor(game.id, options);
  if (!board) throw new BoardsFailure('noBoard');
  return ask('getBoard', { board: board.id, query });
}

/** It goes by the better of the record here, which may not have been sent yet, and the entry there. */
async function nextAbove(contest: Contest, above = contest.record?.score ?? Number.MAX_SAFE_INTEGER): Promise<Entry[]> {
  const { entries, mine } = await readBoard(contest, { above, limit: 1 });
  return mine && mine.score < above ? (await readBoard(contest, { above: mine.score, limit: 1 })).entries : entries;
}

async function friendsNearby(contest: Contest): Promise<Entry[]> {
  const me = await ask('getMe', {});
  const pages = await Promise.all(
    me.groups.map(({ code }) => readBoard(contest, { group: code, limit: BOARD_LIMITS.members })),
  );
  const own = Math.min(contest.record?.score ?? Infinity, pages.at(0)?.mine?.score ?? Infinity);
  const friends = new Map(pages.flatMap(({ entries }) => entries).map((entry) => [entry.player, entry]));
  friends.delete(me.id);
  return byNearness([...friends.values()], own).slice(0, MOST_GHOSTS);
}

async function entriesFor(choice: string, contest: Contest) {
  if (choice === 'next') return nextAbove(contest);
  if (choice === 'top') return (await readBoard(contest, { limit: 1 })).entries;
  if (choice === 'friends') return friendsNearby(contest);
  return [await ask('getEntry', { entry: choice })];
}

/** The runs that a choice stands for, the most wanted first. Rejects with a `BoardsFailure`. */
export async function findCandidates(choice: string, contest: Contest): Promise<Candidate[]> {
  const { goals, record } = contest;
  if (choice === 'best') return ownBest(contest);
  if (choice === 'link') return linkedRun(contest);
  const goal = goals.find(({ key, score }) =>
    choice === 'medal' ? score < (record?.score ?? Infinity) : key === choice,
  );
  if (goal) return [ofGoal(contest, goal)];
  return choice === 'medal' ? [] : (await entriesFor(choice, contest)).map((entry) => ofEntry(contest, entry));
}
