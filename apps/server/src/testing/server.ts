import { onTestFinished } from 'vitest';
import { temporaryFolder } from '../database/testing/databases.ts';
import { startServer } from '../index.ts';

/** A server in this process, on a free port, which stops when the test ends. `logged` has the lines of its log. */
export async function serve(settings = {}, parts = {}) {
  const logged = [];
  const logTo = { write: (line) => logged.push(JSON.parse(line)) };
  const server = await startServer(
    import.meta.dirname,
    { port: 0, data: temporaryFolder(), ...settings },
    { logTo, ...parts },
  );
  onTestFinished(() => server.stop(0));
  return { ...server, logged };
}
