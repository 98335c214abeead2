import { signal } from '@preact/signals';
import { createTimers } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';
import { times } from '../../../art/mesh/patterns.ts';
import { playSound } from '../../../audio/audio.ts';
import { formatRaceTime } from '../../../messages/format.ts';
import { announce } from '../../../ui/announce.ts';
import { t } from '../messages/play.ts';
import { lapMeasure } from '../rules/results/measures.ts';
import type { ItemKind, Warning } from '../rules/world/components.ts';
import type { KartEvent } from '../rules/world/events.ts';
import { TIME_LIMITS } from '../rules/world/lengths.ts';
import type { RaceWorld } from '../rules/world/race-world.ts';
import {
  kartOf,
  isHandedOver,
  isRacing,
  fuseLeft,
  shieldOf,
  spurFill,
  stickHeldBy,
  stuckFor,
  timeLeft,
  isPiloted,
  isItemRolling,
} from '../rules/world/readouts.ts';
import { DYNAMITE, STAR } from '../rules/world/tuning.ts';
import type { Track } from '../tracks/track.ts';
import type { RaceFrame, RallyPlay } from '../view/common/race-frame.ts';
import type { Fight } from './fight/fight.tsx';
import { fightKit } from './load-fight.ts';
import { type Notice, deadlineNotice, noticeOf } from './notices.ts';
import { type Gap, gapsAt, nextMedalFor } from './targets.ts';

/* Milliseconds. */
const STAYS = { headline: 2200, remark: 1100, split: 2500 };
/** A kart that stands or gets nowhere this long is offered a way out. */
const STALLED_AFTER = 3000;
/** The time left is shown from here down. */
const COUNTS_DOWN_FROM = TIME_LIMITS.straggler;

const ring = (fill: number) => `--fill:${Math.round(fill * 100)}%`;

/** The timing has no order before GO, but the grid has. */
export function placeOf(race: RaceWorld, kart: number): number {
  const isAhead = (other: number) => race.Travel[other].travelled > race.Travel[kart].travelled;
  return race.state.time > 0 ? race.timing.Racer.place[kart] : race.karts().filter(isAhead).length + 1;
}

/** One seat's instruments. Each is a signal, so a frame touches only the text that changed. */
export function createGauges(play: RallyPlay, seat: number) {
  const gauges = {
    seat,
    isRacing: signal(true),
    /** Whether a computer is racing in a person's place. */
    isHandedOver: signal(false),
    /** Whether a waiting grid still waits for this seat. */
    isAwaited: signal(false),
    place: signal(1),
    /** How many karts race. */
    field: signal(play.simulation.race.karts().length),
    lap: signal(1),
    raceTime: signal(formatRaceTime(0)),
    lapTime: signal(formatRaceTime(0)),
    bestLap: signal('--'),
    /** At the last gate, from the ghost that is furthest ahead. */
    gaps: signal<readonly Gap[] | undefined>(undefined),
    nextMedal: nextMedalFor(play),
    notice: signal<Notice | undefined>(undefined),
    fight: signal<Fight | undefined>(undefined),
    warning: signal<Warning | 'stalled' | undefined>(undefined),
    /** Whole seconds until the kart is retired, once that is near. */
    secondsLeft: signal<number | undefined>(undefined),
    spurRing: signal(ring(0)),
    spur: signal<'filling' | 'slipstream' | 'ready'>('filling'),
    item: signal<ItemKind | 'rolling' | 'lit' | undefined>(undefined),
    /** What is left of a fuse or a shield. */
    itemRing: signal(ring(1)),
    readClocks,
    update,
  };
  const world = createWorld();
  const timers = createTimers(world);
  const [noticeTimer, splitTimer, stallTimer] = times(3, () => addEntity(world));
  timers.add(stallTimer, { duration: STALLED_AFTER });
  let knowsSlipstream = false;
  let wasStickKept = false;
  let shownTrack: Track | undefined;
  /** Looked up again after each lap. */
  let storedBest: number | undefined;
  /** The event that the notice tells of. */
  let toldOf: KartEvent | undefined;

  function tell(notice: Notice, event?: KartEvent) {
    toldOf = event;
    gauges.notice.value = notice;
    timers.add(noticeTimer, { duration: notice.headline ? STAYS.headline : STAYS.remark });
    if (notice.headline) announce(`${notice.text} ${notice.detail}`);
  }

  function hear(event: KartEvent) {
    if (event.type === 'checkpoint') {
      gauges.gaps.value = gapsAt(play, event);
      timers.add(splitTimer, { duration: STAYS.split });
    }
    if (event.type === 'warning' && play.shown.includes(seat)) announce(t(`warning.${event.warning}`), true);
    if (event.type === 'item-ready') announce(t(`item.${event.item}`));
    if (event.type === 'lap') storedBest = undefined;
    // It comes too often to be named more than once; after that the spur's dial tells.
    if (event.type === 'slipstream' && knowsSlipstream) return;
    knowsSlipstream ||= event.type === 'slipstream';
    const notice = noticeOf(play, seat, event, gauges.notice.value);
    // A kart that drives itself earns no praise.
    if (notice && (notice.headline || gauges.isRacing.value)) tell(notice, event);
  }

  function readGrid(race: RaceWorld, kart: number) {
    const { phase, isReady } = play.simulation.state;
    const isAwaited = phase === 'waiting' && !isReady[seat] && !isPiloted(race, kart);
    if (gauges.isAwaited.value && !isAwaited) playSound('ready');
    gauges.isAwaited.value = isAwaited;
  }

  /** Says why, whenever a countdown begins. */
  function readDeadline(race: RaceWorld, kart: number) {
    const left = race.peopleRacing().includes(kart) ? timeLeft(race, kart) : Infinity;
    const seconds = left <= COUNTS_DOWN_FROM ? Math.ceil(left / 1000) : undefined;
    if (seconds !== undefined && seconds > (gauges.secondsLeft.value ?? -1)) tell(deadlineNotice(play, seconds));
    gauges.secondsLeft.value = seconds;
  }

  function readClocks(race: RaceWorld) {
    const { time, lapTime } = race.timing.Racer;
    const kart = kartOf(race, seat);
    gauges.raceTime.value = formatRaceTime(time[kart]);
    gauges.lapTime.value = formatRaceTime(lapTime[kart]);
  }

  function readTimes(race: RaceWorld, kart: number) {
    const { lap, bestLap } = race.timing.Racer;
    gauges.place.value = placeOf(race, kart);
    gauges.field.value = race.karts().length;
    gauges.lap.value = Math.max(1, lap[kart]);
    storedBest ??= (seat === play.own ? play.best(lapMeasure(race.track.plan.key)) : undefined) ?? Infinity;
    const best = Math.min(storedBest, bestLap[kart] || Infinity);
    gauges.bestLap.value = best < Infinity ? formatRaceTime(best) : '--';
  }

  function readTools(race: RaceWorld, kart: number) {
    const fill = spurFill(race, kart);
    gauges.spurRing.value = ring(fill);
    gauges.spur.value = fill >= 1 ? 'ready' : race.Slipstream.depth[kart] > 0.5 ? 'slipstream' : 'filling';
    const { item } = race.ItemSlot[kart];
    const stick = stickHeldBy(race, kart);
    // The key may still be down since before a pause, and letting go of it would do nothing.
    const isStickKept = stick !== undefined && race.Input[kart].keepsStick;
    if (isStickKept && !wasStickKept) tell({ text: t('notice.stillLit') });
    wasStickKept = isStickKept;
    const shield = shieldOf(race, kart);
    gauges.item.value = stick !== undefined ? 'lit' : isItemRolling(race, kart) ? 'rolling' : item;
    const left =
      stick !== undefined ? fuseLeft(race, stick) / DYNAMITE.fuse : shield ? shield.remaining / STAR.duration : 1;
    gauges.itemRing.value = ring(left);
  }

  /** `elapsed` is real time. */
  function update(frame: RaceFrame, elapsed: number, looksBack: boolean) {
    const { race, events, withdrawn } = frame;
    const kart = kartOf(race, seat);
    timers.update(elapsed);
    if (race.track !== shownTrack) {
      timers.remove(noticeTimer);
      [shownTrack, storedBest] = [race.track, undefined];
    }
    if (withdrawn?.some((event) => event === toldOf)) timers.remove(noticeTimer);
    for (const event of events) if ('kart' in event && event.kart === kart) hear(event);
    if (!timers.has(noticeTimer)) gauges.notice.value = undefined;
    if (!timers.has(splitTimer)) gauges.gaps.value = undefined;
    if (race.state.time <= 0 || Math.abs(race.Motion[kart].speed) > 2)
      timers.add(stallTimer, { duration: STALLED_AFTER });
    gauges.isRacing.value = isRacing(race, kart);
    gauges.isHandedOver.value = isHandedOver(race, kart);
    const isStalled = !timers.has(stallTimer) || stuckFor(race, kart) >= STALLED_AFTER;
    gauges.warning.value = isPiloted(race, kart)
      ? undefined
      : (race.Travel[kart].warning ?? (isStalled ? 'stalled' : undefined));
    gauges.fight.value ??= fightKit?.createFight(play, seat);
    gauges.fight.value?.update(frame, elapsed, looksBack);
    readGrid(race, kart);
    readDeadline(race, kart);
    readTimes(race, kart);
    readTools(race, kart);
  }

  return gauges;
}

export type Gauges = ReturnType<typeof createGauges>;
