import { signal } from '@preact/signals';
import { createTimers, formatTime } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';
import { times } from '../../../art/mesh/patterns.ts';
import { announce } from '../../../ui/announce.ts';
import type { ItemKind, Warning } from '../rules/components.ts';
import type { KartHappening } from '../rules/events.ts';
import type { Race } from '../rules/race.ts';
import { fuseLeft, shieldOf, spurFill, stickHeldBy, stuckFor, timeLeft } from '../rules/readouts.ts';
import { DYNAMITE, STAR, TIME_LIMITS } from '../rules/tuning.ts';
import { lapMeasure } from '../summary.ts';
import type { Moment, RallyPlay } from '../view/moment.ts';
import { splitsOfRival } from '../view/rival.ts';
import { deadlineNews, type News, report } from './news.ts';

/* Milliseconds. */
const STAYS = { headline: 2200, remark: 1100, split: 2500 };
/** A kart that stands or gets nowhere this long is offered a way out. */
const STALLED_AFTER = 3000;
/** The time left is shown from here down. */
const COUNTS_DOWN_FROM = TIME_LIMITS.straggler;

export const WARNINGS: Record<Warning | 'stalled', string> = {
  'wrong-way': 'Wrong way!',
  'missed-checkpoint': 'Missed checkpoint!',
  stalled: 'Stuck?',
};

const ring = (fill: number) => `--fill:${Math.round(fill * 100)}%`;

/** One player's instruments. Each is a signal, so a frame touches only the text that changed. */
export function createGauges(play: RallyPlay, player: number) {
  const gauges = {
    player,
    isRacing: signal(true),
    place: signal(1),
    lap: signal(1),
    raceTime: signal(formatTime(0)),
    lapTime: signal(formatTime(0)),
    bestLap: signal('--'),
    /** Against the ghost, at the last gate. */
    split: signal<number | undefined>(undefined),
    news: signal<News | undefined>(undefined),
    warning: signal<keyof typeof WARNINGS | undefined>(undefined),
    /** Whole seconds until the kart is retired, once that is near. */
    secondsLeft: signal<number | undefined>(undefined),
    spurRing: signal(ring(0)),
    spur: signal<'filling' | 'slipstream' | 'ready'>('filling'),
    item: signal<ItemKind | 'rolling' | 'lit' | undefined>(undefined),
    /** What is left of a fuse or a shield. */
    itemRing: signal(ring(1)),
    update,
  };
  const world = createWorld();
  const timers = createTimers(world);
  const [newsTimer, splitTimer, stallTimer] = times(3, () => addEntity(world));
  timers.add(stallTimer, { duration: STALLED_AFTER });
  const ghostSplits = splitsOfRival(play.rival);
  let knowsSlipstream = false;
  let wasStickKept = false;
  let shownRace: Race | undefined;
  let storedBest: { race: Race; time: number } | undefined;

  function tell(news: News) {
    gauges.news.value = news;
    timers.add(newsTimer, { duration: news.headline ? STAYS.headline : STAYS.remark });
    if (news.headline) announce(`${news.text} ${news.detail}`);
  }

  function hear(event: KartHappening) {
    const ghostTime = event.type === 'checkpoint' ? ghostSplits.at(event.index) : undefined;
    if (event.type === 'checkpoint' && ghostTime !== undefined) {
      gauges.split.value = event.time - ghostTime;
      timers.add(splitTimer, { duration: STAYS.split });
    }
    if (event.type === 'warning') announce(WARNINGS[event.warning], true);
    if (event.type === 'item-ready') announce(event.item);
    if (event.type === 'lap') storedBest = undefined;
    // It comes too often to be named more than once; after that the spur's dial tells.
    if (event.type === 'slipstream' && knowsSlipstream) return;
    knowsSlipstream ||= event.type === 'slipstream';
    const news = report(play, player, event, gauges.news.value);
    // A kart that drives itself earns no praise.
    if (news && (news.headline || gauges.isRacing.value)) tell(news);
  }

  /** Says why, whenever a countdown begins. */
  function readDeadline(race: Race, kart: number) {
    const left = gauges.isRacing.value ? timeLeft(race, kart) : Infinity;
    const seconds = left <= COUNTS_DOWN_FROM ? Math.ceil(left / 1000) : undefined;
    if (seconds !== undefined && seconds > (gauges.secondsLeft.value ?? -1)) tell(deadlineNews(race, seconds));
    gauges.secondsLeft.value = seconds;
  }

  function readTimes(race: Race, kart: number) {
    const { place, lap, time, lapTime, bestLap } = race.board.Racer;
    // The board has no order before GO, but the grid has.
    const isAhead = (other: number) => race.Progress[other].travelled > race.Progress[kart].travelled;
    gauges.place.value = race.time > 0 ? place[kart] : race.karts.filter(isAhead).length + 1;
    gauges.lap.value = Math.max(1, lap[kart]);
    gauges.raceTime.value = formatTime(time[kart]);
    gauges.lapTime.value = formatTime(lapTime[kart]);
    if (storedBest?.race !== race) storedBest = { race, time: play.best(lapMeasure(race.track.plan.key)) ?? Infinity };
    const best = Math.min(player === 0 ? storedBest.time : Infinity, bestLap[kart] || Infinity);
    gauges.bestLap.value = best < Infinity ? formatTime(best) : '--';
  }

  function readTools(race: Race, kart: number) {
    const fill = spurFill(race, kart);
    gauges.spurRing.value = ring(fill);
    gauges.spur.value = fill >= 1 ? 'ready' : race.Slipstream[kart].depth > 0.5 ? 'slipstream' : 'filling';
    const { item, rolling } = race.Pocket[kart];
    const stick = stickHeldBy(race, kart);
    // The key may still be down since before a pause, and letting go of it would do nothing.
    const isStickKept = stick !== undefined && race.Input[kart].keepsStick;
    if (isStickKept && !wasStickKept) tell({ text: 'Still lit! Press to throw' });
    wasStickKept = isStickKept;
    const shield = shieldOf(race, kart);
    gauges.item.value = stick !== undefined ? 'lit' : rolling ? 'rolling' : item;
    const left =
      stick !== undefined ? fuseLeft(race, stick) / DYNAMITE.fuse : shield ? shield.remaining / STAR.duration : 1;
    gauges.itemRing.value = ring(left);
  }

  /** `elapsed` is real time. */
  function update({ race, events }: Moment, elapsed: number) {
    const kart = race.karts[player];
    const { status, warning } = race.Progress[kart];
    timers.update(elapsed);
    if (race !== shownRace) timers.remove(newsTimer);
    shownRace = race;
    for (const event of events) if ('kart' in event && event.kart === kart) hear(event);
    if (!timers.has(newsTimer)) gauges.news.value = undefined;
    if (!timers.has(splitTimer)) gauges.split.value = undefined;
    if (race.time <= 0 || Math.abs(race.Motion[kart].speed) > 2) timers.add(stallTimer, { duration: STALLED_AFTER });
    gauges.isRacing.value = status === 'racing';
    const isStalled = !timers.has(stallTimer) || stuckFor(race, kart) >= STALLED_AFTER;
    gauges.warning.value = status !== 'racing' ? undefined : (warning ?? (isStalled ? 'stalled' : undefined));
    readDeadline(race, kart);
    readTimes(race, kart);
    readTools(race, kart);
  }

  return gauges;
}

export type Gauges = ReturnType<typeof createGauges>;
