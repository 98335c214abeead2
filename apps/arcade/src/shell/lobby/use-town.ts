import { useLayoutEffect } from 'preact/hooks';
import { playMusic } from '../../audio/audio.ts';
import { createTown } from '../../town/town.ts';
import { show, stage, type Act } from '../display.ts';

let act: Act | undefined;

/** Built once and never freed, as every way out of a game leads here. */
function createTownAct(): Act {
  const town = createTown();
  return { frame: (moment) => stage.draw(town.update(moment, moment.elapsed)), dispose() {} };
}

/** Puts Main Street behind a page. */
export function useTown() {
  useLayoutEffect(() => {
    show((act ??= createTownAct()));
    playMusic('town');
  }, []);
}
