import { clamp } from '@sundown/core';
import { type Camera, Vector3 } from 'three';
import { type Loop, playSound, setMusicMood, startLoop } from '../../../audio/audio.ts';
import type { SoundName } from '../../../audio/sounds.ts';
import { isOnBeat } from '../../../stage/beat.ts';
import type { KartEvent } from '../rules/world/events.ts';
import { LAPS } from '../rules/world/lengths.ts';
import type { RaceWorld } from '../rules/world/race-world.ts';
import { kartOf, fuseLeft, isRacing, entrantOf } from '../rules/world/readouts.ts';
import { DYNAMITE, KARTS } from '../rules/world/tuning.ts';
import type { Surface } from '../tracks/plan.ts';
import type { Point } from '../tracks/track.ts';
import { type RaceFrame, raceTime } from './common/race-frame.ts';
import { isSliding } from './effects/trails.ts';
import { type KartView, onTrack } from './karts/kart-view.ts';
import { kitFor } from './scenery/kit.ts';

/** Playback rates of the engine's loop: standing, what top speed adds, and what a boost or a jump adds. */
const ENGINE = {
  idle: 0.62,
  speed: 1,
  revving: 0.5,
  racing: 0.2,
  byKart: { mustang: 1, jackrabbit: 1.16, bison: 0.84 },
};
/** Metres at which a sound has faded to nothing. */
const EARSHOT = { usual: 45, blast: 140 };
/** Milliseconds between two tunings of the loops, which glide from one to the next. */
const TUNE_EVERY = 32;
const RIVAL_VOLUME = 0.6;
const RIVAL_ENGINES = 2;
/** How far to its own side each part of a split screen sounds. */
const SPLIT_PAN = 0.45;

/** The playback rate of the sand's loop, on each surface that slows a kart. */
const WADING: Partial<Record<Surface, number>> = { sand: 1, water: 1.6, mud: 0.55 };
/** Milliseconds. When the race clock leaps further, as in a seek, the calls in between are not made up for. */
const LONGEST_CATCH_UP = 250;

const ITEM_SOUNDS = { lasso: 'lasso-throw', dynamite: 'catch', star: 'shield', chili: 'chili' } as const;

/** What anyone near a kart hears. */
function noiseOf(event: KartEvent): SoundName | undefined {
  switch (event.type) {
    case 'land':
    case 'wall':
    case 'bump':
    case 'crate':
    case 'lasso-hit':
    case 'blast':
    case 'fall':
      return event.type;
    case 'splash':
      return event.surface === 'water' ? 'splash' : 'mud';
    case 'struck':
      return 'wall';
    case 'item-used':
      return ITEM_SOUNDS[event.item];
    case 'stick-thrown':
      return 'throw';
    case 'stick-caught':
      return 'catch';
    case 'spin':
      return 'spin-out';
    case 'blocked':
    case 'shrugged':
      return 'shield-block';
    default:
      return undefined;
  }
}

/** What only its own driver hears. */
function signalOf(event: KartEvent): SoundName | undefined {
  switch (event.type) {
    case 'hop':
    case 'rescue':
    case 'warning':
      return event.type;
    case 'drift-tier':
      return (['drift-1', 'drift-2', 'drift-3'] as const)[event.tier - 1];
    case 'boost':
      return event.source === 'chili' ? undefined : event.source === 'spur' ? 'spur' : 'boost';
    case 'trick':
      return 'star';
    case 'spur-ready':
    case 'item-ready':
      return 'ready';
    case 'lasso-miss':
      return 'empty';
    default:
      return undefined;
  }
}

// prettier-ignore
export const RALLY_SOUNDS: readonly SoundName[] = [
  'countdown', 'go', 'engine', 'hop', 'boost', 'ready',
];
/** None is due before the count-in is over. */
// prettier-ignore
export const LATER_SOUNDS: readonly SoundName[] = [
  'skid', 'sand', 'fuse', 'wall', 'bump',
  'land', 'crate', 'rescue', 'warning', 'drift-1', 'drift-2', 'drift-3', 'spur', 'star',
  'lasso-throw', 'lasso-hit', 'throw', 'catch', 'blast', 'shield', 'shield-block', 'chili', 'spin-out', 'empty', 'peek',
  'lap', 'best-lap', 'finish', 'celebration', 'defeat',
];

function engineRate(race: RaceWorld, kart: number): number {
  const { speed, throttle, flight } = race.Motion[kart];
  const { vehicle } = entrantOf(race, kart);
  const effort =
    race.state.time <= 0 ? throttle * ENGINE.revving : (Math.abs(speed) / KARTS[vehicle].topSpeed) * ENGINE.speed;
  const racing = flight === 'jump' || race.Boost[kart].source ? ENGINE.racing : 0;
  return (ENGINE.idle + effort + racing) * ENGINE.byKart[vehicle];
}

/** Where one viewport hears from. `side` runs from −1 at the screen's left to 1 at its right. */
export interface Listener {
  seat: number;
  camera: Camera;
  side: number;
}

/** The noise of a race, heard from each kart that a camera follows. */
export function createSound(kartViews: readonly KartView[]) {
  let listeners: readonly Listener[] = [];
  const loops = new Map<string, Loop>();
  const seen = new Vector3();
  let calledAt = -Infinity;

  const isFollowed = (seat: number) => listeners.some((listener) => listener.seat === seat);

  function hear(point: Point, earshot = EARSHOT.usual) {
    const distances = listeners.map(({ seat }) => kartViews[seat].position.distanceTo(point));
    const distance = Math.min(...distances);
    const { camera, side } = listeners[distances.indexOf(distance)];
    const { x } = seen.copy(point).applyMatrix4(camera.matrixWorldInverse);
    const nearness = Math.max(0, 1 - distance / earshot);
    return { volume: nearness * nearness, pan: clamp(side * SPLIT_PAN + x / (distance + 3), -1, 1) };
  }

  function hold(name: SoundName, voice: number, options: { volume: number; rate?: number; pan?: number }) {
    const key = `${name} ${voice}`;
    if (options.volume > 0 && !loops.has(key)) loops.set(key, startLoop(name, options));
    loops.get(key)?.set(options);
  }

  function holdLoops({ race }: RaceFrame) {
    for (const [index, { seat, side }] of listeners.entries()) {
      const kart = kartOf(race, seat);
      const { speed, throttle, flight } = race.Motion[kart];
      const [pan, pace] = [side * SPLIT_PAN, clamp(Math.abs(speed) / 15, 0, 1)];
      const wading = flight ? undefined : WADING[race.Ground[kart].surface];
      hold('engine', index, { volume: 0.65 + 0.35 * throttle, rate: engineRate(race, kart), pan });
      hold('skid', index, { volume: isSliding(race, kart) ? pace : 0, rate: 1 + 0.07 * race.Drift[kart].tier, pan });
      hold('sand', index, { volume: wading ? pace : 0, rate: wading, pan });
    }
    const others = onTrack(kartViews).filter(({ seat }) => !isFollowed(seat));
    const heard = others.map(({ seat, position }) => ({ kart: kartOf(race, seat), ...hear(position) }));
    const loudest = heard.sort((one, other) => other.volume - one.volume).slice(0, RIVAL_ENGINES);
    // In a steady order, so that two rivals don't swap voices as they pass each other.
    loudest
      .sort((one, other) => one.kart - other.kart)
      .forEach(({ kart, volume, pan }, voice) =>
        hold('engine', listeners.length + voice, { volume: volume * RIVAL_VOLUME, rate: engineRate(race, kart), pan }),
      );
    const [fuse] = race
      .sticks()
      .map((stick) => ({
        ...hear({ x: race.Pose.x[stick], y: race.Pose.y[stick], z: race.Pose.z[stick] }),
        rate: 1.5 - (0.5 * fuseLeft(race, stick)) / DYNAMITE.fuse,
      }))
      .sort((one, other) => other.volume - one.volume);
    hold('fuse', 0, fuse ?? { volume: 0 });
  }

  /** Each of the hazards' loops is heard once, from where it is loudest. */
  function playHazards(frame: RaceFrame, isHurrying: boolean) {
    const { track } = frame.race;
    const { HAZARD_LOOPS = [], hazardLoops, hazardCalls } = kitFor(track.plan);
    const time = raceTime(frame);
    const heard = (hazardLoops?.(track, time) ?? [])
      .map(({ name, at, earshot }) => ({ name, ...hear(at, earshot) }))
      .sort((one, other) => other.volume - one.volume);
    for (const name of HAZARD_LOOPS) hold(name, 0, heard.find((source) => source.name === name) ?? { volume: 0 });
    const calls = isHurrying ? [] : (hazardCalls?.(track, time, Math.min(time - calledAt, LONGEST_CATCH_UP)) ?? []);
    for (const { name, at, earshot } of calls) {
      const placed = hear(at, earshot);
      if (placed.volume > 0.02) playSound(name, placed);
    }
    calledAt = time;
  }

  function playEvents({ race, events }: RaceFrame) {
    for (const event of events) {
      if (!('kart' in event)) continue;
      const kartView = kartViews[race.Kart.seat[event.kart]];
      const isOwn = isFollowed(kartView.seat);
      const name = noiseOf(event) ?? (isOwn && isRacing(race, event.kart) ? signalOf(event) : undefined);
      if (!name) continue;
      const { volume, pan } = event.type === 'blast' ? hear(event.at, EARSHOT.blast) : hear(kartView.position);
      const force = 'force' in event ? 0.4 + 0.6 * event.force : 1;
      const share = isOwn || event.type === 'blast' ? 1 : RIVAL_VOLUME;
      if (volume > 0.02) playSound(name, { volume: volume * force * share, pan });
    }
  }

  return {
    /** `isHurrying` drops the effects, which fast-forward would turn into a rattle. */
    update(frame: RaceFrame, heardFrom: readonly Listener[], isHurrying: boolean) {
      const { race } = frame;
      listeners = heardFrom;
      if (isOnBeat(TUNE_EVERY, frame.clock, frame.elapsed)) {
        holdLoops(frame);
        playHazards(frame, isHurrying);
      }
      if (!isHurrying) playEvents(frame);
      const isOnLastLap = (kart: number) => race.timing.Racer.lap[kart] === LAPS && isRacing(race, kart);
      setMusicMood(listeners.some(({ seat }) => isOnLastLap(kartOf(race, seat))) ? 'hurried' : 'normal');
    },
    stop() {
      for (const loop of loops.values()) loop.stop();
      loops.clear();
      setMusicMood('normal');
    },
  };
}
