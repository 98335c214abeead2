import { untranslated } from '../common/untranslated.ts';
import type { Feat, Measure, Played, Seat, Summary } from '../contract.ts';
import type { RallyEvent } from './rules/events.ts';
import type { Rally } from './rules/rally.ts';
import { rosterFor } from './rules/roster.ts';
import { CUP_TRACKS, planOf } from './tracks/index.ts';
import { LEVEL_NAMES, type RallyOptions } from './rules/options.ts';
import { MEDALS, type Finisher, type RallyResult } from './rules/result.ts';
import { COUNT_IN, LAPS, TIME_LIMITS } from './rules/tuning.ts';

const fastest = (key: string): Measure => ({ key, wins: 'lowest', unit: 'time' });

const edition = (track: string, revision = planOf(track).revision) => `${track}/${revision}`;

/** The best lap on a track, in any mode. */
export const lapMeasure = (track: string, revision?: number) => fastest(`lap/${edition(track, revision)}`);

export function boardFor({ mode, track, level }: RallyOptions): Measure | undefined {
  if (mode === 'race') return fastest(`race/${edition(track)}/${level}`);
  if (mode === 'trial') return fastest(`trial/${edition(track)}`);
  if (mode === 'versus') return undefined;
  const revisions = CUP_TRACKS.map(({ revision }) => revision).join('.');
  return { key: `cup/${revisions}/${level}`, wins: 'highest', unit: 'points' };
}

export function isOutdated({ races, cup }: RallyResult): boolean {
  const isOtherCup = cup !== undefined && races.length !== CUP_TRACKS.length;
  return isOtherCup || races.some(({ track, revision }) => revision !== planOf(track).revision);
}

export function longest({ mode }: RallyOptions): number {
  const races = mode === 'cup' ? CUP_TRACKS.length : 1;
  return races * (COUNT_IN + TIME_LIMITS[mode === 'trial' ? 'race' : 'rival']) + (races - 1) * TIME_LIMITS.standings;
}

/** The share of a gold medal's time that no search of today's rules has come near: `pnpm bench rally-search`. */
const OUT_OF_REACH = 0.7;

/** What only the first rules allowed, as far as a result shows it. */
export function remarks({ result: { races }, rulesVersion }: Played<RallyOptions, RallyResult>) {
  if (rulesVersion > 1) return [];
  const isTooFast = races.some(({ track, rows }) =>
    rows.some(({ laps }) => LAPS * Math.min(...laps) < OUT_OF_REACH * planOf(track).medals.gold),
  );
  return isTooFast
    ? [untranslated('It has a lap too fast for driving: its rules let a mashed drift key push the kart along.')]
    : [];
}

const yours = <Row extends Pick<Finisher, 'player'>>(rows: readonly Row[]) => rows.find(({ player }) => player === 0)!;

/** The first player's. In `stats`, `medal` is 3 for gold down to 0 for none, and `bestLap` is 0 without a lap. */
export function summarise({
  options: { mode },
  result: { races, cup, trial, tally },
}: Played<RallyOptions, RallyResult>): Summary {
  const finishes = races.map(({ rows }) => yours(rows));
  const finished = finishes.filter(({ time }) => time !== null);
  const laps = finishes.flatMap((finish) => finish.laps);
  const score = cup ? yours(cup).points : (finishes[0].time ?? undefined);
  return {
    score: mode === 'versus' || finished.length === 0 ? undefined : score,
    feats: races.flatMap(({ track, revision }, index) => {
      const value = Math.min(...finishes[index].laps);
      return value < Infinity ? [{ measure: lapMeasure(track, revision), value }] : [];
    }),
    isGivenUp: races.every(({ rows }) => rows.every(({ player, time }) => player === null || time === null)),
    stats: {
      ...tally,
      place: cup ? yours(cup).place : finishes[0].place,
      finishes: finished.length,
      wins: mode === 'trial' ? 0 : finished.filter(({ place }) => place === 1).length,
      cupWins: Number(cup !== undefined && yours(cup).place === 1),
      laps: laps.length,
      bestLap: laps.length > 0 ? Math.min(...laps) : 0,
      cleanFinishes: tally.wallHits + tally.rescues === 0 ? finished.length : 0,
      medal: trial?.medal ? MEDALS.length - MEDALS.indexOf(trial.medal) : 0,
    },
  };
}

export function describeMeasure(key: string): string {
  const [kind, track] = key.split('/');
  const rivals = LEVEL_NAMES[key.split('/').at(-1) as RallyOptions['level']];
  if (kind === 'cup') return `Cup · ${rivals}`;
  const { name } = planOf(track);
  return kind === 'race' ? `Race · ${name} · ${rivals}` : `${kind === 'lap' ? 'Best lap' : 'Time trial'} · ${name}`;
}

export const seats = (options: RallyOptions): Seat[] =>
  rosterFor(options).map(({ character, player }) => ({
    character,
    computer: player === null ? options.level : undefined,
  }));

export function featOf({ race }: Rally, event: RallyEvent, seat: number): Feat | undefined {
  if (event.type !== 'lap' || event.kart !== race.karts[seat]) return undefined;
  return { measure: lapMeasure(race.track.plan.key), value: event.lapTime };
}
