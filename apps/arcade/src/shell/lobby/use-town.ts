import { useLayoutEffect } from 'preact/hooks';
import type { HatName } from '../../art/cast/hats.ts';
import { playMusic } from '../../audio/audio.ts';
import { worn } from '../../profile/wardrobe.ts';
import { createTown, type Town } from '../../town/town.ts';
import { layout, takeCanvas, stage, type CanvasOwner } from '../browser/display.ts';

/** Kept while games are played, since the player always comes back to it. */
let built: { town: Town; hat: HatName } | undefined;

const owner: CanvasOwner = {
  frame: (frame) => stage.draw(built!.town.update(frame, frame.elapsed)),
  dispose() {},
};

/** Puts Main Street behind a page. */
export function useTown() {
  const hat = worn('hat');
  useLayoutEffect(() => {
    if (built?.hat !== hat) {
      built?.town.dispose();
      built = { town: createTown(hat), hat };
      stage.warmUp(built.town.update(layout(), 0));
    }
    takeCanvas(owner);
    playMusic('town');
  }, [hat]);
}
