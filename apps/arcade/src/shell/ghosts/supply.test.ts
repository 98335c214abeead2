import { beforeEach, expect, test, vi } from 'vitest';
import { findGame } from '../../games/index.ts';
import { BoardsFailure } from '../../online/boards/client.ts';
import { packRun } from '../../runs/formats/packing.ts';
import { runOf } from '../../testing/runs.ts';
import { ask } from '../boards/ask.ts';
import { byNearness, toggled } from './line-up.ts';
import { createSupply } from './supply.ts';

vi.mock('../boards/ask.ts', () => ({ ask: vi.fn() }));
vi.mock('../boards/membership.ts', () => ({ membership: { peek: () => ({ id: 'me' }) } }));
vi.mock('../../profile/storage/run-keys.ts', () => ({ packedReplay: () => 'kept' }));
vi.mock('../../profile/storage/replays.ts', () => ({ tryLoadReplay: (id) => ({ result: { id } }) }));

const run = runOf('rally', { mode: 'trial' });
const { time } = run.result.races[0].rows[0];
const goalOf = (key, score) => ({
  key,
  name: key,
  tint: key,
  score,
  play: () => ({ next: () => ({ done: true, value: { key } }) }),
});
const goals = [goalOf('bronze', 115_000), goalOf('silver', 104_000), goalOf('gold', 97_000)];
const contestWith = (score, options = run.options) => ({
  game: { ...findGame('rally') },
  options,
  goals,
  record: score && { id: `at${score}`, score },
});
const entryOf = (name, score) => ({ id: `${name}s`, player: name, name, score });

let supply;
let board;
let packed;
const server = {
  getMe: () => ({ id: 'me', groups: [{ code: 'A' }, { code: 'B' }] }),
  getEntry: ({ entry }) => board.find(({ id }) => id === entry),
  getEntryRun: () => packed,
  getBoard: ({ query: { above, limit } }) => ({
    entries: above ? board.filter(({ score }) => score < above).slice(-limit) : board.slice(0, limit),
    mine: board.find(({ player }) => player === 'me') ?? null,
  }),
};

beforeEach(() => {
  supply = createSupply(new AbortController().signal);
  board = [entryOf('Ann', time)];
  packed = Promise.resolve({ packed: packRun(run) });
  ask.mockReset().mockImplementation(async (name, question) => server[name](question));
});

const namesFor = (choice) => supply.statusOf(choice).runs?.map(({ name }) => name);
const raced = () => supply.ghosts.value.map(({ name }) => name);
const soon = (read) => expect.poll(read, { interval: 5, timeout: 20_000 });

test('the next medal is the easiest that is not won, and a run that two choices name is raced once', async () => {
  supply.want(contestWith(undefined), ['best', 'medal', 'bronze']);
  await soon(raced).toEqual(['bronze']);
  supply.want(contestWith(104_000), ['best', 'medal', 'bronze']);
  await soon(raced).toEqual(['Your best', 'gold', 'bronze']);
  supply.want(contestWith(97_000), ['medal']);
  await soon(() => namesFor('medal')).toEqual([]);
  expect(ask).not.toHaveBeenCalled();
});

test('the next above moves on with the record here, or with a better entry from another device', async () => {
  packed = new Promise(() => {});
  board = [entryOf('Ann', 90), entryOf('Bo', 95), entryOf('Cy', 99)];
  for (const [record, next] of [
    [undefined, ['Cy']],
    [99, ['Bo']],
    [94, ['Ann']],
    [89, []],
  ]) {
    supply.want(contestWith(record), ['next']);
    await soon(() => namesFor('next')).toEqual(next);
  }
  board.splice(1, 0, entryOf('me', 92));
  supply.want(contestWith(98), ['next']);
  await soon(() => namesFor('next')).toEqual(['Ann']);
});

test('friends fill the places that are left, once each, and the top is not raced twice by its holder', async () => {
  packed = new Promise(() => {});
  board = [entryOf('me', 80), entryOf('Ann', 90), entryOf('Bo', 95), entryOf('Cy', 99)];
  supply.want(contestWith(80), ['friends', 'top', 'best']);
  await soon(() => [namesFor('friends'), namesFor('top')]).toEqual([['Ann', 'Bo'], ['Your best']]);
});

test('a slow server holds no other ghost back, and its run is fetched once', async () => {
  let arrive;
  packed = new Promise((resolve) => (arrive = resolve));
  supply.want(contestWith(200_000), ['next', 'best']);
  await soon(raced).toEqual(['Your best']);
  await soon(() => supply.statusOf('next').isLoading).toBe(true);
  arrive({ packed: packRun(run) });
  await soon(raced).toEqual(['Ann', 'Your best']);
  expect(supply.ghosts.value[0].result).toEqual(run.result);

  supply.want(contestWith(150_000), ['top']);
  await soon(raced).toEqual(['Ann']);
  expect(ask.mock.calls.filter(([name]) => name === 'getEntryRun')).toHaveLength(1);
});

test.each([
  ['is damaged', () => (packed = { packed: 'AQ' })],
  ['was edited', () => (packed = { packed: packRun({ ...run, actions: run.actions.slice(0, 50) }) })],
  ['gives another time', () => (board[0].score = time - 1)],
  ['is of another track', () => {}, { ...run.options, track: 'dune-flats' }],
])('an entry whose run %s is not raced', async (_, spoil, options) => {
  void spoil();
  supply.want(contestWith(undefined, options), ['Anns']);
  await soon(() => supply.statusOf('Anns').failure).toBe('unconfirmed');
  expect(raced()).toEqual([]);
});

test('a server that was gone is asked again, and one that goes takes no ghost away', async () => {
  ask.mockRejectedValueOnce(new BoardsFailure('offline'));
  supply.want(contestWith(undefined), ['top']);
  await soon(() => supply.statusOf('top').failure).toBe('offline');
  supply.want(contestWith(undefined), ['top']);
  await soon(raced).toEqual(['Ann']);
  ask.mockRejectedValue(new BoardsFailure('offline'));
  supply.want(contestWith(undefined), ['top'], { isStale: true });
  await new Promise((resolve) => setTimeout(resolve));
  expect([raced(), supply.statusOf('top').failure]).toEqual([['Ann'], undefined]);
});

test('a late answer about an earlier record is dropped', async () => {
  let answer;
  ask.mockReturnValueOnce(new Promise((resolve) => (answer = resolve)));
  supply.want(contestWith(200_000), ['next']);
  supply.want(contestWith(1), ['next']);
  await soon(() => namesFor('next')).toEqual([]);
  answer({ entries: board, mine: null });
  await new Promise((resolve) => setTimeout(resolve));
  expect(namesFor('next')).toEqual([]);
});

test('a fourth choice takes the place of an empty one, or else of the earliest', () => {
  expect(toggled(['a', 'b', 'c'], 'd', (choice) => choice === 'b')).toEqual(['a', 'c', 'd']);
  expect(toggled(['a', 'b', 'c'], 'd', () => false)).toEqual(['b', 'c', 'd']);
  expect(toggled(['a', 'b'], 'a', () => false)).toEqual(['b']);
});

test('the nearest friend ahead comes first, and an equal time is not ahead', () => {
  const entries = [70, 100, 90, 120, 80].map((score) => ({ score }));
  expect(byNearness(entries, 100).map(({ score }) => score)).toEqual([90, 80, 70, 100, 120]);
});
