import type { Feat, Played, Seat, Summary } from '../contract.ts';
import { t, trackName } from './messages/menu.ts';
import { lapMeasure, revisionOf } from './rules/results/measures.ts';
import { MEDALS, type RallyResult, tallyOf, rowOf, finalRows } from './rules/results/result.ts';
import type { Rally } from './rules/simulation.ts';
import { type Entrant, isPerson, seatOf, usualSeats } from './rules/world/entrants.ts';
import type { RallyEvent } from './rules/world/events.ts';
import { COUNT_IN, LAPS, TIME_LIMITS } from './rules/world/lengths.ts';
import { heatCount, isShared, playersOf, type RallyOptions, tracksOf } from './rules/world/options.ts';
import { isCustomKey } from './tracks/custom.ts';
import { CUPS, originalKey, planOf } from './tracks/index.ts';

export function isOutdated({ races, cup }: RallyResult): boolean {
  const isOtherCup = cup !== undefined && races.length !== CUPS.canyon.length;
  return isOtherCup || races.some(({ track, revision }) => revision !== revisionOf(track));
}

export function longest(options: RallyOptions, seats: readonly Seat[] = usualSeats(options)): number {
  const [races, heats] = [tracksOf(options).length, heatCount(options)];
  const onTheGrid = COUNT_IN + (isShared(options) ? TIME_LIMITS.waiting : 0);
  const atOnce = Math.ceil(seats.filter(({ computer }) => !computer).length / heats);
  // Each person who finishes gives the others more time.
  const people = TIME_LIMITS.race + (atOnce - 1) * TIME_LIMITS.straggler;
  const heat = onTheGrid + Math.max(people, options.mode === 'trial' ? 0 : TIME_LIMITS.rival);
  return races * (heats * heat + (heats - 1) * TIME_LIMITS.changeover) + (races - 1) * TIME_LIMITS.standings;
}

/** The share of a gold medal's time that no search of today's rules has come near: `pnpm bench rally-search`. */
const OUT_OF_REACH = 0.7;

/** What only the first rules allowed, as far as a result shows it. */
export function remarks({ result: { races }, rulesVersion }: Played<RallyOptions, RallyResult>) {
  if (rulesVersion > 1) return [];
  const isTooFast = races.some(
    ({ track, rows }) =>
      !isCustomKey(track) &&
      rows.some(({ laps }) => LAPS * Math.min(...laps) < OUT_OF_REACH * planOf(track).medals.gold),
  );
  return isTooFast ? [{ id: 'remark.mashedDrift' }] : [];
}

/** A board compares races against five rivals of its level, whoever they are. A time trial has none. */
function isUsualField({ options, seats }: Played<RallyOptions, RallyResult>): boolean {
  const field = (all: readonly Seat[]) => all.map(({ computer }) => computer).join();
  return playersOf(options) === 1 && field(seats) === field(usualSeats(options));
}

/**
 * In `stats`, a time trial's `medal` is 3 for gold down to 0 for none. So is `trophy`, for a cup against the five rivals of
 * its `level`. `bestLap` is 0 without a lap.
 */
export function summarise(played: Played<RallyOptions, RallyResult>): Summary {
  const { seats, seat, result, away = [] } = played;
  if (seat === undefined) return { stats: {}, isGivenUp: true };
  const { races, cup, trial } = result;
  const tally = tallyOf(result, seat);
  const finishes = races.map(({ rows }) => rowOf(rows, seats[seat]));
  const finished = finishes.filter(({ time }) => time !== null);
  const laps = finishes.flatMap((finish) => finish.laps);
  const { place } = rowOf(finalRows(result), seats[seat]);
  const score = cup ? rowOf(cup, seats[seat]).points : (finishes[0].time ?? undefined);
  const isDriven = (row: Entrant) => isPerson(seats, row) && !away.includes(seatOf(seats, row));
  const hasRivals = seats.length > 1;
  const isScored = isUsualField(played) && finished.length > 0;
  const trophy = cup && isScored ? Math.max(0, MEDALS.length + 1 - place) : 0;
  return {
    score: isScored ? score : undefined,
    feats: races.flatMap(({ track, revision }, index) => {
      const value = Math.min(...finishes[index].laps);
      return value < Infinity ? [{ measure: lapMeasure(track, revision), value }] : [];
    }),
    isGivenUp: races.every(({ rows }) => rows.every((row) => row.time === null || !isDriven(row))),
    stats: {
      ...tally,
      place,
      finishes: finished.length,
      wins: hasRivals ? finished.filter((finish) => finish.place === 1).length : 0,
      cupWins: Number(trophy === MEDALS.length),
      trophy,
      laps: laps.length,
      bestLap: laps.length > 0 ? Math.min(...laps) : 0,
      cleanFinishes: tally && tally.wallHits + tally.rescues === 0 ? finished.length : 0,
      medal: trial?.medal ? MEDALS.length - MEDALS.indexOf(trial.medal) : 0,
    },
  };
}

/** The key of the first cup's measure has no part that names it. */
function cupName(key: string): string {
  const [, cup, ...rest] = key.split('/');
  if (rest.length < 2) return t('mode.cup.name');
  const original = originalKey(cup);
  const name = t.phrase({ id: `cup.${original ?? cup}.name` });
  return original && name ? t('mirrored', { name }) : name;
}

export function describeMeasure(key: string, name?: string): string | undefined {
  const [kind, track = ''] = key.split('/');
  const place = trackName({ key: track, name });
  const rivals = t.phrase({ id: `level.${key.split('/').at(-1)}.name` });
  const labels = new Map([
    ['lap', [t('measure.lap'), place]],
    ['trial', [t('mode.trial.name'), place]],
    ['race', [t('mode.race.name'), place, rivals]],
    ['cup', [cupName(key), rivals]],
  ]).get(kind);
  return labels?.every(Boolean) ? labels.join(' · ') : undefined;
}

export function featOf({ race }: Rally, event: RallyEvent, seat: number): Feat | undefined {
  if (event.type !== 'lap' || race.Kart.seat[event.kart] !== seat) return undefined;
  return { measure: lapMeasure(race.track.plan.key), value: event.lapTime };
}
