import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { newStorage, openTab } from '../../profile/testing/browser.ts';

vi.mock('../boards/ask.ts', () => ({ ask() {}, reachServer: async () => ({}) }));
vi.mock('./chooser.tsx', () => ({}));

const goalOf = (key, score) => ({ key, name: key, score, play: () => ({ next: () => ({ done: true, value: {} }) }) });

test('a finished game keeps the ghosts that it raced, and the next game has the next', async () => {
  newStorage();
  vi.stubGlobal('addEventListener', () => {});
  const tab = await openTab();
  const { supplyGhosts } = await import('./index.tsx');
  const game = { board: () => ({ key: 'trial' }) };
  const ghosts = { appliesTo: () => true, loadGoals: async () => [goalOf('bronze', 115), goalOf('silver', 104)] };
  const newAttempt = () => ({
    play: { options: {} },
    info: {},
    feed: { confirmed: {} },
    ghosts: signal([]),
    record: () => tab.scores().map((score) => ({ id: 'not kept', score }))[0],
  });
  const [first, second] = [newAttempt(), newAttempt()];
  const [attempt, outcome] = [signal(first), signal()];
  const plan = signal({ game, presentation: { ghosts } });
  const namesIn = (raced) => raced.ghosts.value.map(({ name }) => name);
  supplyGhosts({ plan, attempt, outcome, stopped: new AbortController().signal });
  await expect.poll(() => namesIn(first)).toEqual(['bronze']);

  // In the runner's order.
  first.feed.confirmed.result = {};
  tab.finish(110);
  outcome.value = {};
  [attempt.value, outcome.value] = [second, undefined];
  await expect.poll(() => namesIn(second)).toEqual(['silver']);
  expect(namesIn(first)).toEqual(['bronze']);
});
