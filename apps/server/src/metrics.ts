import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

/** In seconds. The target is 99% within 16 ms. */
const LATENESS = [0.001, 0.002, 0.004, 0.008, 0.016, 0.032, 0.064, 0.25, 1];

export type Metrics = ReturnType<typeof createMetrics>;

/** The figures of this process. docs/hosting.md lists them. */
export function createMetrics() {
  const registry = new Registry();
  // Left at 10 ms, its sampling would wake an idle server a hundred times a second.
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 });
  const named = (name: string, help: string, ...labelNames: string[]) => ({
    name: `sundown_${name}`,
    help,
    labelNames,
    registers: [registry],
  });
  return {
    registry,
    refusals: new Counter(named('refusals_total', 'Requests refused and pages put out.', 'reason')),
    faults: new Counter(named('room_faults_total', 'Rooms that an error has ended.')),
    games: new Counter(named('games_total', 'Games begun.', 'game')),
    lateness: new Histogram({
      ...named('frame_lateness_seconds', 'How long after its time each frame of a room ran.'),
      buckets: LATENESS,
    }),

    /** Adds a figure that is read when it is asked for. */
    gauge(name: string, help: string, read: () => number) {
      const gauge: Gauge = new Gauge({ ...named(name, help), collect: () => gauge.set(read()) });
    },
  };
}
