import { useLayoutEffect } from 'preact/hooks';
import type { HatName } from '../../art/cast/hats.ts';
import { playMusic } from '../../audio/audio.ts';
import { worn } from '../../profile/wardrobe.ts';
import { createTown, type Town } from '../../town/town.ts';
import { layout, show, stage, type Act } from '../display.ts';

/** Kept through the games, as every way out of one leads here. */
let built: { town: Town; hat: HatName } | undefined;

const act: Act = {
  frame: (moment) => stage.draw(built!.town.update(moment, moment.elapsed)),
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
    show(act);
    playMusic('town');
  }, [hat]);
}
