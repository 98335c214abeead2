import { useLayoutEffect, useMemo } from 'preact/hooks';
import { loadSounds, playMusic, playSound } from '../../audio/audio.ts';
import { NIGHT_SOUNDS, type NightState } from '../../town/night/figures.ts';
import { createNightScene, type NightScene } from '../../town/night/night-scene.ts';
import { SEAT_COLOURS } from '../../ui/seat-badge.tsx';
import { type CanvasOwner, layout, stage, takeCanvas } from '../browser/display.ts';

/** Kept from one of the night's pages to the next, until a game or the lobby takes the canvas. */
let built: { scene: NightScene; owner: CanvasOwner; isWarm: boolean } | undefined;

/** For what is laid over any of its pages. */
export const shownNightScene = () => built?.scene;

function build() {
  void loadSounds(NIGHT_SOUNDS);
  const scene = createNightScene(SEAT_COLOURS, playSound);
  const owner: CanvasOwner = {
    frame: (frame) => stage.draw(scene.update(frame, frame.elapsed)),
    dispose() {
      scene.dispose();
      built = undefined;
    },
  };
  return { scene, owner, isWarm: false };
}

/**
 * Puts the games night's Main Street behind a page. The scene plays the sounds of what it shows. A new one starts at
 * rest, so to see the stacks grow after a game, show the old points first.
 */
export function useNightScene(state: NightState): NightScene {
  const night = useMemo(() => (built ??= build()), []);
  useLayoutEffect(() => night.scene.show(state), [night, state]);
  useLayoutEffect(() => {
    if (!night.isWarm) stage.warmUp(night.scene.update(layout(), 0));
    night.isWarm = true;
    takeCanvas(night.owner);
    playMusic('town');
  }, [night]);
  return night.scene;
}
