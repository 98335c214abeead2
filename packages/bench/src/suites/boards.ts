import type { Suite } from '../suite.ts';

/** It needs PostgreSQL, and starts it through the server's test helpers, which have no types. */
export const run: Suite = async () => {
  const { measureBoards }: { measureBoards: Suite } = await import(
    import.meta.resolve('@sundown/server/testing/measure')
  );
  return measureBoards();
};
