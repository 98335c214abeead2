import { tween } from '@sundown/core';
import { Scene } from 'three';
import { createFireworks } from '../../../art/effects/fireworks.ts';
import { addEvening } from '../../../art/lighting/evening.ts';
import { holdSceneryShadows } from '../../../art/lighting/scenery-shadows.ts';
import { loadSounds, playSound } from '../../../audio/audio.ts';
import type { SoundName } from '../../../audio/sounds.ts';
import { isOnBeat } from '../../../stage/beat.ts';
import { disposeScene } from '../../../stage/dispose.ts';
import { createFraming, type Shot } from '../../../stage/framing.ts';
import { prefersReducedMotion } from '../../../stage/motion.ts';
import type { Viewport } from '../../../stage/viewport.ts';
import type { Frame } from '../../presentation.ts';
import type { RallyPlay } from '../view/common/race-frame.ts';
import { buildArena, COLUMN, DECK } from './arena.ts';
import { createCaptions } from './captions.tsx';
import { type Cast, createCast, HANDING } from './cast.ts';
import { type Beat, type Script, writeScript } from './script.ts';

/** Milliseconds: the drum roll's length, and between two ticks of the count. */
const DRUM_ROLL = 3000;
const TICK_EVERY = 90;
/** The foot of the picture is kept for the caption. */
const CAPTION_SHARE = 0.22;
const CAPTION_LEAVES = { duration: 400, from: 1, to: 0 };

export const loadCeremonySounds = () => loadSounds(['tally', 'drum-roll', 'fanfare', 'applause', 'firework']);

function cuesOf({ calls }: Script): { at: number; sound: SoundName }[] {
  const champion = calls.find(({ metal }) => metal === 'gold');
  const cues = calls.flatMap(({ at, metal }) => [
    { at, sound: metal === 'gold' ? 'fanfare' : 'star' } as const,
    { at: at + (metal ? HANDING.lifted : 0), sound: 'applause' } as const,
    ...(metal
      ? ([
          { at: at + HANDING.thrown, sound: 'throw' },
          { at: at + HANDING.caught, sound: 'catch' },
        ] as const)
      : []),
  ]);
  return champion ? [...cues, { at: champion.at - DRUM_ROLL, sound: 'drum-roll' }] : cues;
}

/** The whole row, or whoever is called: with the host until the trophy is lifted, and then closer. */
function shotOf(beat: Beat | undefined, time: number, { drivers }: Cast): Shot {
  const width = Math.max(drivers.length, 4) * COLUMN.spacing + 1.6;
  if (!beat || beat.kind === 'opening') return { x: 0, y: 6.2, z: 0, width, height: 14.5 };
  if (beat.kind !== 'call') return { x: 0, y: 5.2, z: 0, width, height: 10.4 };
  const { x, y } = drivers[beat.seat].feet;
  if (beat.metal && time - beat.at < HANDING.lifted)
    return { x: x - 0.5, y: y / 2 + 2.4, z: 0, width: 8.5, height: y + 5.4 };
  return { x: x + 0.3, y: y + 2.7, z: 0, width: 7.5, height: 6.6 };
}

/** The end of a cup, in a scene of its own. It uses only materials that the race has used, so it compiles no shader. */
export function createCeremony(play: RallyPlay) {
  const script = writeScript(play.simulation.result()!, play);
  const scene = new Scene();
  const { sunlight, sky } = addEvening(scene);
  const cast = createCast(script, play);
  const fireworks = createFireworks(DECK.front - 3, (pan) => playSound('firework', { pan }));
  const framing = createFraming();
  const holdShadows = holdSceneryShadows(sunlight, cast.movers);
  const cues = cuesOf(script);
  const champion = script.calls.find(({ metal }) => metal === 'gold');
  const captions = createCaptions(play, script, cast, skip);
  scene.add(buildArena(play.options.cup ?? 'canyon'), cast.object, fireworks.object);
  fireworks.object.position.set(champion ? cast.drivers[champion.seat].feet.x : 0, 0, 0);
  fireworks.object.scale.setScalar(1.35);
  let time = 0;

  function skip() {
    time = Math.max(time, script.length);
  }

  function sound(beat: Beat, elapsed: number) {
    for (const cue of cues) if (time - elapsed < cue.at && cue.at <= time) playSound(cue.sound);
    const isRising = play.seats.some((_, seat) => script.pointsAt(seat, time) > script.pointsAt(seat, time - elapsed));
    if (isRising && beat.kind === 'race' && isOnBeat(TICK_EVERY, time, elapsed))
      playSound('tally', { rate: 1 + 0.12 * beat.index + (time - beat.at) / 6000 });
  }

  return {
    Overlay: captions.Overlay,
    isOver: () => time >= script.length,
    update(frame: Frame): Viewport[] {
      const { elapsed, area, clear } = frame;
      const { camera } = framing;
      if (frame.screen === 'results') skip();
      time += elapsed;
      const beat = time < script.length ? script.beatAt(time) : undefined;
      if (beat) sound(beat, elapsed);
      sky.update(elapsed);
      cast.update(time, elapsed);
      if (champion && !prefersReducedMotion()) fireworks.update(time - champion.at - HANDING.lifted, elapsed);
      const height = clear.height * (1 - CAPTION_SHARE * tween(time - script.length, CAPTION_LEAVES));
      framing.update(
        shotOf(beat, time, cast),
        { area, clear: { ...clear, height } },
        prefersReducedMotion() ? 0 : time / 1000,
        elapsed,
      );
      captions.update(beat, time, camera, area);
      return [{ scene, camera, area, prepare: () => holdShadows(camera) }];
    },
    dispose: () => disposeScene(scene),
  };
}
