import { smooth, type Command } from '@sundown/core';
import { Scene } from 'three';
import { playSound } from '../../audio/audio.ts';
import { rumble } from '../../input/rumble.ts';
import { disposeScene } from '../../stage/dispose.ts';
import { prefersReducedMotion } from '../../stage/motion.ts';
import type { Frame, Play, View, ViewSetup } from '../presentation.ts';
import { controlsFor } from './controls.ts';
import { createHud } from './hud/hud.tsx';
import { clockWatch } from './results/clock-watch.ts';
import type { QuickDrawEvent } from './rules/base/events.ts';
import { isVictory } from './rules/base/result.ts';
import { heldKeys } from './rules/bounty/hunt.ts';
import type { QuickDraw, QuickDrawOptions, State } from './rules/modes.ts';
import { livesOf } from './rules/street/street.ts';
import { trackCues } from './view/cue-reports.ts';
import { showEvent } from './view/event-effects.ts';
import { appearancesOf } from './view/figures/appearances.ts';
import { createHuntProps } from './view/hunt-props.ts';
import { addBackdrop } from './view/places/backdrop.ts';
import type { Weapon } from './view/player-gun.ts';
import { createSceneParts } from './view/scene-parts.ts';
import { createShowdown } from './view/showdown/showdown.ts';
import { createSoundtrack } from './view/soundtrack.ts';

/** Metres that the camera leans in on a last shot, and the half lives of getting there and back. */
const CLOSE_UP = { distance: 0.8, sideways: 0.14, attack: 45, release: 130 };
/** Milliseconds in which the gun and the props come to rest. */
const SETTLING = 1000;

function weaponOf(state: State): Weapon | undefined {
  if (state.mode === 'duel' || state.flow.figuresMade === 0 || livesOf(state) === 0) return undefined;
  const { phase, round } = state.flow;
  if (phase === 'break' || round.kind === 'wave' || round.kind === 'boss') return 'revolver';
  return round.kind === 'gatling' ? 'gatling' : undefined;
}

function isFiring(state: State): boolean {
  if (state.mode !== 'bounty' || state.flow.phase !== 'live') return false;
  return heldKeys(state).length > 0 && state.Gatling.ammunition[state.gatling] > 0;
}

function shakePad(event: QuickDrawEvent, shown: readonly number[]) {
  if (event.type === 'hit') rumble(0, 0.4, 70);
  if (event.type === 'fault') rumble(0, 1, 260);
  if (event.type === 'fire' && shown.includes(event.lane)) rumble(shown.indexOf(event.lane), 0.5, 90);
}

export function createView(setup: ViewSetup<QuickDrawOptions>): View<QuickDrawOptions, QuickDraw> {
  const { options, shown } = setup;
  const scene = new Scene();
  const parts = createSceneParts(scene, setup);
  const { camera, framing, figures, effects } = parts;
  const hud = createHud(setup, controlsFor(options, shown.length), parts);

  const updateProps = options.mode === 'bounty' ? createHuntProps(scene, parts) : undefined;
  const backdrop = addBackdrop(scene, options);
  const soundtrack = createSoundtrack(framing.spots.length, shown);
  const showdown = createShowdown(parts);
  let play: Play<QuickDrawOptions, QuickDraw>;
  let reportsFor: ReturnType<typeof trackCues>;
  /** For the cues in the frame being drawn. */
  let reports: Command[] = [];
  /** Added to the first frame of a game under way, which may be paused, so that nothing is still gliding in. */
  let headStart = 0;
  let isOver = false;
  let leaning = 0;

  function moveCamera(realElapsed: number, elapsed: number) {
    parts.closeUp.amount = smooth(parts.closeUp.amount, 0, CLOSE_UP.release, elapsed);
    leaning = smooth(leaning, prefersReducedMotion() ? 0 : parts.closeUp.amount, CLOSE_UP.attack, realElapsed);
    camera.position.x += leaning * CLOSE_UP.sideways * parts.closeUp.x;
    camera.translateZ(-leaning * CLOSE_UP.distance);
    parts.shake.apply(camera, realElapsed);
    camera.updateMatrixWorld();
  }

  function react({ events }: Frame<QuickDraw>, state: State) {
    const { result } = state.flow;
    for (const event of events) {
      showEvent(parts, event);
      soundtrack.hear(event, state);
      if (!play.watching) shakePad(event, shown);
    }
    if (!result || isOver) return;
    isOver = true;
    // A watcher cheers for any seat.
    const hasWon = isVictory(result, shown.length > 0 ? shown : [...setup.seats.keys()]);
    playSound(hasWon ? 'celebration' : 'defeat');
    if (hasWon) effects.celebrate();
  }

  return {
    Hud: hud.Hud,
    begin(next) {
      play = next;
      const { state } = play.simulation;
      reportsFor = trackCues(state, shown);
      headStart = state.clock.now > 0 ? SETTLING : 0;
      isOver = state.flow.result !== undefined;
      effects.clear();
      parts.shake.clear();
      parts.closeUp.amount = leaning = 0;
      showdown.reset();
      soundtrack.stop();
      figures.show(appearancesOf(state), true);
      hud.begin(state, play);
    },
    update(frame) {
      const { state } = play.simulation;
      const elapsed = parts.clock.update(frame.elapsed);
      framing.fit(camera, frame);
      const closeUp = showdown.update(state, frame);
      // Before the camera shakes, so that buttons and words hold still.
      hud.update(state, play, frame, closeUp);
      moveCamera(frame.elapsed, elapsed);
      backdrop.update(elapsed);
      figures.show(appearancesOf(state, closeUp));
      figures.update(framing.spots, elapsed);
      effects.update(elapsed);
      reports = frame.screen === 'playing' ? reportsFor(frame.events) : [];
      react(frame, state);
      // What the events have just set off belongs in this frame, at its start.
      effects.update(0);
      const weapon = frame.screen === 'results' ? undefined : weaponOf(state);
      parts.gun.update(camera, weapon, isFiring(state), elapsed + headStart);
      if (state.mode === 'bounty') updateProps?.(state, frame.time, elapsed + headStart);
      headStart = 0;
      soundtrack.follow(state);
      const inUse = showdown.cameraFor(closeUp, frame);
      return [{ scene, camera: inUse, area: frame.area, prepare: () => backdrop.prepare(inUse) }];
    },
    rendered() {
      const now = performance.now();
      for (const report of reports.splice(0)) if (!play.watching) play.send(report, now);
      clockWatch.sample();
    },
    dispose() {
      soundtrack.stop();
      disposeScene(scene);
    },
  };
}
