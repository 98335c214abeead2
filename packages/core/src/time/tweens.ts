import type { World } from 'bitecs';
import { check, declared, ENDLESS, finite, nonNegative, positive, whole } from '../check.ts';
import { repeatBudget, repeatsDue, reportRepeats, type RepeatBudget } from '../world/repeats.ts';
import { createStore } from '../world/store.ts';
import type { Columns, RepeatedEvent, Tool } from '../world/tool.ts';
import { inWorldTime } from '../world/world-time.ts';
import { ease, type Easing } from './easing.ts';
import { EPSILON } from './precision.ts';
import {
  advanceAll,
  advanceOnPiece,
  FIELDS,
  forgetPiece,
  IDLE,
  PAUSED,
  PLAYING,
  showEnd,
  showMiddle,
  STOPPED,
  type Track,
  type TrackRow,
  type Values,
} from './tween-track.ts';

export interface TweensOptions<Channel extends string = string, Curve extends string = string> {
  /** The columns of yours that tweens may write, by name. */
  channels: Record<Channel, Values>;
  /** Curves of your own, by name, beside those of `ease`. */
  curves?: Record<Curve, Easing>;
}

export interface TweenPlan<Channel extends string = string, Curve extends string = string> {
  channel: Channel;
  to: number;
  /** Of one play. May be 0 unless it repeats. */
  duration: number;
  /** What the column holds now, by default. */
  from?: number;
  /** Linear by default. */
  ease?: Curve | keyof typeof ease;
  /** How long it rests before the first play. */
  delay?: number;
  /** How many more plays follow the first. May be `Infinity`. */
  repeat?: number;
  /** How long it rests between plays. */
  repeatDelay?: number;
  /** Whether every other play runs backwards. */
  yoyo?: boolean;
  /** How long ago it began in world time, for one that counts from an event's `age`. */
  elapsed?: number;
}

/** Every channel has its own fields, such as `x.elapsed`. */
export type Tween<Channel extends string = string> = Record<`${Channel}.${keyof TrackRow}`, number>;

/** `repeated` ends a play that another follows, and `tweened` the last. */
export type TweenEvent<Channel extends string = string> = RepeatedEvent<'repeated' | 'tweened'> & { channel: Channel };

/** A command without a `channel` is for all of the entity's tweens. Each returns whether it found one. */
export interface Tweens<Channel extends string = string, Curve extends string = string> extends Tool<
  TweenEvent<Channel>
> {
  readonly Tween: Columns<Tween<Channel>>;
  /** Starts a tween in place of any other on that channel. The entity's other channels go on. */
  add(entity: number, plan: TweenPlan<Channel, Curve>): void;
  /** Heads from where it is for a new end, and stops there when this play would have ended. */
  retarget(entity: number, channel: Channel, to: number): boolean;
  pause(entity: number, channel?: Channel): boolean;
  resume(entity: number, channel?: Channel): boolean;
  /** Stops where it is, without an event. */
  cancel(entity: number, channel?: Channel): boolean;
  /** Jumps to the end of the last play, or of this one if it is endless, and reports `tweened`. */
  finish(entity: number, channel?: Channel): boolean;
}

/** Tweens that write your columns, one for each entity and channel. */
export function createTweens<Channel extends string, Curve extends string = never>(
  world: World,
  options: TweensOptions<Channel, Curve>,
): Tweens<Channel, Curve> {
  const own = Object.entries<Easing>(options.curves ?? {});
  for (const [name, curve] of own)
    check(typeof curve === 'function' && !(name in ease), `curves.${name}`, 'a function with a new name', curve);
  const named = [...Object.entries(ease), ...own];
  const curves = named.map(([, curve]) => curve);
  const curveIndexes = new Map(named.map(([name], index) => [name, index]));
  const blank = Object.keys(options.channels).flatMap((channel) => FIELDS.map((field) => [`${channel}.${field}`, 0]));
  const store = createStore<Tween, TweenEvent<Channel>>(world, 'Tween', Object.fromEntries(blank), {
    writes: options.channels,
    onLoad: () => store.entities.forEach(forgetPieces),
  });
  const tracks = Object.entries<Values>(options.channels).map(([channel, values]) => {
    check(values?.length >= 0, `channels.${channel}`, 'an array', values);
    const columns = Object.fromEntries(FIELDS.map((field) => [field, store.component[`${channel}.${field}`]]));
    return { ...(columns as Columns<TrackRow>), channel, values, curves, pieces: [-Infinity] };
  });
  const byChannel = new Map(tracks.map((track) => [track.channel, track]));
  const queue = (event: TweenEvent<Channel>) => store.queue(inWorldTime(event, store.scaleOf(event.entity)));

  function forgetPieces(entity: number) {
    for (const track of tracks) forgetPiece(track, entity);
  }

  /** Goes past the ends of plays, and writes the value. */
  function catchUp(track: Track, entity: number, report = queue, budget = repeatBudget()) {
    const { elapsed, repeat, backwards } = track;
    const duration = track.duration[entity];
    const interval = duration + track.repeatDelay[entity];
    const channel = track.channel as Channel;
    const age = elapsed[entity] - duration;
    if (age >= -EPSILON && repeat[entity] > 0) {
      const count = Math.min(repeatsDue(age, interval), repeat[entity]);
      reportRepeats({ type: 'repeated', entity, age, channel, count, interval }, budget, report);
      if (repeat[entity] < ENDLESS) repeat[entity] -= count;
      elapsed[entity] -= count * interval;
      // In a rest, the value is where the play before it ended.
      backwards[entity] ^= track.yoyo[entity] & ((count - 1) % 2);
      showEnd(track, entity, 1);
      backwards[entity] ^= track.yoyo[entity];
    }
    const over = elapsed[entity] - duration;
    if (over >= -EPSILON && repeat[entity] === 0) {
      showEnd(track, entity, 1);
      track.state[entity] = STOPPED;
      report({ type: 'tweened', entity, age: over, channel, count: 1, interval });
    } else if (elapsed[entity] > 0) showMiddle(track, entity);
    else if (elapsed[entity] >= -EPSILON) showEnd(track, entity, 0);
  }

  function write(track: Track, entity: number, row: Partial<TrackRow>) {
    for (const field of FIELDS) track[field][entity] = row[field] ?? 0;
    forgetPiece(track, entity);
  }

  function advanceOne(track: Track, entity: number, dt: number, budget: RepeatBudget) {
    if (track.state[entity] === PLAYING) {
      track.elapsed[entity] += dt;
      catchUp(track, entity, store.emit, budget);
    }
    if (track.state[entity] !== STOPPED) return;
    write(track, entity, {});
    if (tracks.every(({ state }) => state[entity] === IDLE)) store.end(entity);
  }

  function advance(step = 0) {
    const budget = repeatBudget();
    const isScaled = store.isScaled();
    for (const track of tracks) {
      if (isScaled)
        store.forEach(step, (entity, dt) => advanceOnPiece(track, entity, dt) || advanceOne(track, entity, dt, budget));
      else {
        // By id, so that history has no say in whose repeats merge.
        const rest = Int32Array.from(advanceAll(track, store.entities, step)).sort();
        for (const entity of rest) advanceOne(track, entity, step, budget);
      }
    }
  }

  function change(entity: number, channel: Channel | undefined, action: (track: Track) => unknown): boolean {
    const chosen = channel === undefined ? tracks : [declared('channel', channel, byChannel)];
    const live = chosen.filter(({ state }) => state[entity] === PLAYING || state[entity] === PAUSED);
    for (const track of live) {
      action(track);
      forgetPiece(track, entity);
    }
    return live.length > 0;
  }

  const setState = (state: number) => (entity: number, channel?: Channel) =>
    change(entity, channel, (track) => (track.state[entity] = state));

  return {
    Tween: store.component,
    add(entity, plan) {
      const track = declared('channel', plan.channel, byChannel);
      const { values } = track;
      const { from = values[entity], to, duration, delay = 0, repeat = 0, repeatDelay = 0, yoyo = false } = plan;
      check(Array.isArray(values) || entity < values.length, 'entity', `within the ${plan.channel} column`, entity);
      check(typeof yoyo === 'boolean', 'yoyo', 'true or false', yoyo);
      const row = {
        state: PLAYING,
        elapsed: nonNegative('elapsed', plan.elapsed ?? 0) * store.scaleOf(entity) - nonNegative('delay', delay),
        duration: (repeat > 0 ? positive : nonNegative)('duration', duration),
        from: finite('from', from),
        to: finite('to', to),
        curve: declared('ease', plan.ease ?? 'linear', curveIndexes),
        repeat: repeat === Infinity ? ENDLESS : whole('repeat', repeat, 0),
        repeatDelay: nonNegative('repeatDelay', repeatDelay),
        yoyo: Number(yoyo),
      };
      if (!store.has(entity)) store.add(entity, {});
      forgetPieces(entity);
      write(track, entity, row);
      values[entity] = from;
      catchUp(track, entity);
    },
    retarget(entity, channel, to) {
      finite('to', to);
      return change(entity, channel, (track) => {
        const elapsed = track.elapsed[entity];
        write(track, entity, {
          state: track.state[entity],
          elapsed: Math.min(elapsed, 0),
          duration: track.duration[entity] - Math.max(elapsed, 0),
          from: track.values[entity],
          to,
          curve: track.curve[entity],
        });
      });
    },
    pause: setState(PAUSED),
    resume: setState(PLAYING),
    cancel: setState(STOPPED),
    finish: (entity, channel) =>
      change(entity, channel, (track) => {
        if (track.repeat[entity] < ENDLESS) track.backwards[entity] ^= track.yoyo[entity] & (track.repeat[entity] % 2);
        track.repeat[entity] = 0;
        track.elapsed[entity] = track.duration[entity];
        catchUp(track, entity);
      }),
    ...store.tool(advance, advance),
  };
}
