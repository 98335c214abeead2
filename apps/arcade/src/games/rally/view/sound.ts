import { clamp } from '@sundown/core';
import { type Camera, Vector3 } from 'three';
import { type Loop, playSound, setMusicMood, startLoop } from '../../../audio/audio.ts';
import type { SoundName } from '../../../audio/sounds.ts';
import { isOnBeat } from '../../../stage/beat.ts';
import type { KartHappening } from '../rules/events.ts';
import type { Race } from '../rules/race.ts';
import { fuseLeft } from '../rules/readouts.ts';
import { DYNAMITE, KARTS, LAPS } from '../rules/tuning.ts';
import type { Point } from '../tracks/track.ts';
import { isSliding } from './effects/trails.ts';
import type { Moment } from './moment.ts';
import type { Racer } from './racer.ts';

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
/** How far to its own side each half of a split screen sounds. */
const SPLIT_PAN = 0.45;

const ITEM_SOUNDS = { lasso: 'lasso-throw', dynamite: 'catch', star: 'shield', chili: 'chili' } as const;

/** What anyone near a kart hears. */
function noiseOf(event: KartHappening): SoundName | undefined {
  switch (event.type) {
    case 'land':
    case 'wall':
    case 'bump':
    case 'crate':
    case 'lasso-hit':
    case 'blast':
      return event.type;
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
function signalOf(event: KartHappening): SoundName | undefined {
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
  'countdown', 'go', 'engine', 'skid', 'sand', 'fuse',
  'land', 'wall', 'bump', 'crate', 'lasso-throw', 'lasso-hit', 'throw', 'catch', 'blast', 'shield', 'shield-block', 'chili',
  'spin-out', 'hop', 'rescue', 'warning', 'drift-1', 'drift-2', 'drift-3', 'spur', 'boost', 'star', 'ready', 'empty',
];
/** None is due before a lap is over. */
export const LATER_SOUNDS: readonly SoundName[] = ['lap', 'best-lap', 'finish', 'celebration', 'defeat'];

function engineRate(race: Race, kart: number): number {
  const { speed, throttle, flight } = race.Motion[kart];
  const { vehicle } = race.Entrant[kart];
  const effort =
    race.time <= 0 ? throttle * ENGINE.revving : (Math.abs(speed) / KARTS[vehicle].topSpeed) * ENGINE.speed;
  const racing = flight === 'jump' || race.Boost[kart].source ? ENGINE.racing : 0;
  return (ENGINE.idle + effort + racing) * ENGINE.byKart[vehicle];
}

/** The noise of a race, heard by each player from their kart. `cameras[n]` follows `racers[n]`. */
export function createSound(racers: readonly Racer[], cameras: readonly Camera[]) {
  const players = racers.slice(0, cameras.length);
  const rivals = racers.slice(cameras.length);
  const loops = new Map<string, Loop>();
  const seen = new Vector3();
  let mood: 'normal' | 'hurried' | undefined;

  const sideOf = (player: number) => (players.length > 1 ? (player ? SPLIT_PAN : -SPLIT_PAN) : 0);

  function hear(point: Point, earshot = EARSHOT.usual) {
    const distances = players.map(({ position }) => position.distanceTo(point));
    const player = distances.indexOf(Math.min(...distances));
    const { x } = seen.copy(point).applyMatrix4(cameras[player].matrixWorldInverse);
    const nearness = Math.max(0, 1 - distances[player] / earshot);
    return { volume: nearness * nearness, pan: clamp(sideOf(player) + x / (distances[player] + 3), -1, 1) };
  }

  function hold(name: SoundName, voice: number, options: { volume: number; rate?: number; pan?: number }) {
    const key = `${name} ${voice}`;
    if (options.volume > 0 && !loops.has(key)) loops.set(key, startLoop(name, options));
    loops.get(key)?.set(options);
  }

  function holdLoops({ race }: Moment) {
    for (const { index } of players) {
      const kart = race.karts[index];
      const { speed, throttle, flight } = race.Motion[kart];
      const [pan, pace] = [sideOf(index), clamp(Math.abs(speed) / 15, 0, 1)];
      const onSand = !flight && race.Ground[kart].surface === 'sand';
      hold('engine', index, { volume: 0.65 + 0.35 * throttle, rate: engineRate(race, kart), pan });
      hold('skid', index, { volume: isSliding(race, kart) ? pace : 0, rate: 1 + 0.07 * race.Drift[kart].tier, pan });
      hold('sand', index, { volume: onSand ? pace : 0, pan });
    }
    const heard = rivals.map(({ index, position }) => ({ kart: race.karts[index], ...hear(position) }));
    const loudest = heard.sort((one, other) => other.volume - one.volume).slice(0, RIVAL_ENGINES);
    // In a steady order, so that two rivals don't swap voices as they pass each other.
    loudest
      .sort((one, other) => one.kart - other.kart)
      .forEach(({ kart, volume, pan }, voice) =>
        hold('engine', players.length + voice, { volume: volume * RIVAL_VOLUME, rate: engineRate(race, kart), pan }),
      );
    const [fuse] = race.sticks
      .map((stick) => ({
        ...hear({ x: race.Pose.x[stick], y: race.Pose.y[stick], z: race.Pose.z[stick] }),
        rate: 1.5 - (0.5 * fuseLeft(race, stick)) / DYNAMITE.fuse,
      }))
      .sort((one, other) => other.volume - one.volume);
    hold('fuse', 0, fuse ?? { volume: 0 });
  }

  function playEvents({ race, events }: Moment) {
    for (const event of events) {
      if (!('kart' in event)) continue;
      const racer = racers[race.karts.indexOf(event.kart)];
      const isPlayer = players.includes(racer);
      const name =
        noiseOf(event) ?? (isPlayer && race.Progress[event.kart].status === 'racing' ? signalOf(event) : undefined);
      if (!name) continue;
      const { volume, pan } = event.type === 'blast' ? hear(event.at, EARSHOT.blast) : hear(racer.position);
      const force = 'force' in event ? 0.4 + 0.6 * event.force : 1;
      const share = isPlayer || event.type === 'blast' ? 1 : RIVAL_VOLUME;
      if (volume > 0.02) playSound(name, { volume: volume * force * share, pan });
    }
  }

  function setMood(next: NonNullable<typeof mood>) {
    if (next !== mood) setMusicMood((mood = next));
  }

  return {
    /** `isHurrying` drops the effects, which fast-forward would turn into a rattle. */
    update(moment: Moment, isHurrying: boolean) {
      const { board, karts, Progress } = moment.race;
      if (isOnBeat(TUNE_EVERY, moment.clock, moment.elapsed)) holdLoops(moment);
      if (!isHurrying) playEvents(moment);
      const isLastLap = ({ index }: Racer) =>
        board.Racer.lap[karts[index]] === LAPS && Progress[karts[index]].status === 'racing';
      setMood(players.some(isLastLap) ? 'hurried' : 'normal');
    },
    stop() {
      for (const loop of loops.values()) loop.stop();
      loops.clear();
      if (mood === 'hurried') setMood('normal');
    },
  };
}
