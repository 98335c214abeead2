export const percentile = (times, share) =>
  times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)].toFixed(2);
export const report = (table, ...row) => console.log(`ROW ${JSON.stringify({ table, row })}`);

/**
 * The milliseconds of each span that `work` marks with two calls of `console.timeStamp`: by the clock, and by the main
 * thread's own time, which leaves out the waits for a core. Only a trace has the second. `labels` has what each span was marked with.
 */
export async function timeSpans({ context, page }, work) {
  const session = await context.newCDPSession(page);
  const stamps = [];
  session.on('Tracing.dataCollected', ({ value }) => stamps.push(...value.filter(({ name }) => name === 'TimeStamp')));
  await session.send('Tracing.start', { traceConfig: { includedCategories: ['devtools.timeline'] } });
  await work();
  await Promise.all([
    new Promise((resolve) => session.once('Tracing.tracingComplete', resolve)),
    session.send('Tracing.end'),
  ]);
  stamps.sort((one, other) => one.ts - other.ts);
  const spans = (clock) =>
    stamps.flatMap((end, index) => (index % 2 ? [(end[clock] - stamps[index - 1][clock]) / 1000] : []));
  const labels = stamps.filter((_, index) => index % 2).map(({ args }) => args.data.message);
  return { clock: spans('ts'), thread: spans('tts'), labels };
}
