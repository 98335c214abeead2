import { SHOWN, smooth } from '@sundown/core';
import { Scene } from 'three';
import { playSound } from '../../../audio/audio.ts';
import { rumble } from '../../../input/rumble.ts';
import { disposeScene } from '../../../stage/dispose.ts';
import { prefersReducedMotion } from '../../../stage/motion.ts';
import type { Frame, Play, View } from '../../presentation.ts';
import { clockWatch } from '../hud/clock-watch.ts';
import { createHud } from '../hud/hud.tsx';
import type { ShowdownEvent } from '../rules/events.ts';
import type { QuickDraw, QuickDrawOptions, State } from '../rules/modes.ts';
import { isVictory } from '../rules/result.ts';
import { trackCues } from './cue-reports.ts';
import { createFilmSet } from './film-set.ts';
import { createHuntProps } from './hunt-props.ts';
import { partsOf } from './parts.ts';
import { addBackdrop } from './places/backdrop.ts';
import type { Weapon } from './sidearm.ts';
import { createSoundtrack } from './soundtrack.ts';
import { performStunt } from './stunts.ts';

/** Metres that the camera leans in on a last shot, and the half lives of getting there and back. */
const CLOSE_UP = { distance: 0.8, sideways: 0.14, attack: 45, release: 130 };
/** Milliseconds in which the gun and the props come to rest. */
const SETTLING = 1000;

function weaponOf(state: State): Weapon | undefined {
  if (state.mode === 'duel' || state.figuresMade === 0 || state.lives === 0) return undefined;
  if (state.phase === 'break' || state.round.kind === 'wave' || state.round.kind === 'boss') return 'revolver';
  return state.round.kind === 'gatling' ? 'gatling' : undefined;
}

function shakePad(event: ShowdownEvent) {
  if (event.type === 'hit') rumble(0, 0.4, 70);
  if (event.type === 'fault') rumble(0, 1, 260);
  if (event.type === 'fire') rumble(event.lane, 0.5, 90);
}

export function createView(options: QuickDrawOptions): View<QuickDrawOptions, QuickDraw> {
  const scene = new Scene();
  const set = createFilmSet(scene, options);
  const { camera, framing, troupe, effects } = set;
  const hud = createHud(options, set);

  const updateProps = options.mode === 'bounty' ? createHuntProps(scene, set) : undefined;
  const backdrop = addBackdrop(scene, options);
  const soundtrack = createSoundtrack(framing.spots.length);
  let play: Play<QuickDrawOptions, QuickDraw>;
  let cuesIn: ReturnType<typeof trackCues>;
  /** The cues in the frame being drawn. */
  let cues: number[] = [];
  /** Added to the first frame of a game under way, which may be paused, so that nothing is still gliding in. */
  let headStart = 0;
  let isOver = false;
  let leaning = 0;

  function moveCamera(realElapsed: number, elapsed: number) {
    set.closeUp.amount = smooth(set.closeUp.amount, 0, CLOSE_UP.release, elapsed);
    leaning = smooth(leaning, prefersReducedMotion() ? 0 : set.closeUp.amount, CLOSE_UP.attack, realElapsed);
    camera.position.x += leaning * CLOSE_UP.sideways * set.closeUp.x;
    camera.translateZ(-leaning * CLOSE_UP.distance);
    set.shake.apply(camera, realElapsed);
    camera.updateMatrixWorld();
  }

  function react({ events }: Frame<QuickDraw>, { result }: State) {
    for (const event of events) {
      performStunt(set, event);
      soundtrack.hear(event);
      if (!play.watching) shakePad(event);
    }
    if (!result || isOver) return;
    isOver = true;
    playSound(isVictory(result) ? 'celebration' : 'defeat');
    if (isVictory(result)) effects.celebrate();
  }

  return {
    Hud: hud.Hud,
    begin(next) {
      play = next;
      const { state } = play.simulation;
      cuesIn = trackCues(state);
      headStart = state.now > 0 ? SETTLING : 0;
      isOver = state.result !== undefined;
      effects.clear();
      set.shake.clear();
      soundtrack.stop();
      troupe.cast(partsOf(state), true);
      hud.begin(state, play.speed);
    },
    update(frame) {
      const { state } = play.simulation;
      const elapsed = set.clock.update(frame.elapsed);
      framing.fit(camera, frame);
      // Before the camera shakes, so that buttons and words hold still.
      hud.update(state, play.speed, frame);
      moveCamera(frame.elapsed, elapsed);
      backdrop.update(elapsed);
      troupe.cast(partsOf(state));
      troupe.update(framing.spots, elapsed);
      effects.update(elapsed);
      cues = frame.screen === 'playing' ? cuesIn(frame.events) : [];
      react(frame, state);
      // What the events have just set off belongs in this frame, at its start.
      effects.update(0);
      const weapon = frame.screen === 'results' ? undefined : weaponOf(state);
      const isFiring = state.mode === 'bounty' && state.phase === 'live' && state.held.length * state.ammunition > 0;
      set.sidearm.update(camera, weapon, isFiring, elapsed + headStart);
      if (state.mode === 'bounty') updateProps?.(state, frame.time, elapsed + headStart);
      headStart = 0;
      soundtrack.follow(state);
      return [{ scene, camera, area: frame.area, prepare: () => backdrop.prepare(camera) }];
    },
    rendered() {
      const now = performance.now();
      for (const value of cues.splice(0)) if (!play.watching) play.send({ player: 0, type: SHOWN, value }, now);
      clockWatch.sample();
    },
    dispose() {
      soundtrack.stop();
      disposeScene(scene);
    },
  };
}
