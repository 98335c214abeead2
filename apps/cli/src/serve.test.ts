import { expect, onTestFinished, test, vi } from 'vitest';
import { serve } from './serve.ts';

const { log } = vi.hoisted(() => ({ log: { error: vi.fn() } }));
vi.mock('./terminal.ts');
vi.mock('@sundown/server', () => ({
  startServer: async () => ({ networkUrls: [], log, stop: () => Promise.reject(new Error('it is too busy')) }),
}));

test('SIGTERM ends the process even if the server fails to stop', async () => {
  onTestFinished(() => vi.restoreAllMocks());
  const listeners = {};
  vi.spyOn(process, 'on').mockImplementation((event, listener) => (listeners[event] = listener));
  const exited = new Promise((resolve) => vi.spyOn(process, 'exit').mockImplementation(resolve));
  await serve('.', {});
  listeners.SIGTERM();
  expect(await exited).toBe(0);
  expect(log.error.mock.calls).toMatchObject([[{ err: { message: 'it is too busy' } }, expect.any(String)]]);
});
