import { signal, type ReadonlySignal } from '@preact/signals';
import type { Frame, Layout, Presentation, Screen, ViewSetup } from '../../games/presentation.ts';
import { layout, stage } from '../browser/display.ts';
import type { Playable } from './playable.ts';
import { isSameSetup } from './plan.ts';

type News = Partial<Pick<Frame, 'events' | 'unconfirmed' | 'withdrawn'>>;
type TimedLayout = Layout & { elapsed: number };

const seatingOf = ({ seats, shown, own }: ViewSetup) => JSON.stringify([seats, shown, own]);
const needSameView = (a: ViewSetup, b: ViewSetup) => isSameSetup(a.options, b.options) && seatingOf(a) === seatingOf(b);

/** Draws the current attempt. A view is slow to build, so it is kept until the options or the seats change. */
export function createViewHolder(
  presentation: Presentation,
  attempt: ReadonlySignal<Playable>,
  screen: ReadonlySignal<Screen>,
) {
  let builtFor = attempt.peek().play;
  const view = signal(presentation.createView(builtFor));
  let isWarm = false;

  function update({ area, clear, elapsed }: TimedLayout, news: News) {
    const { time, alpha } = attempt.peek().feed;
    return view.peek().update({ area, clear, elapsed, events: [], ...news, screen: screen.peek(), time, alpha });
  }

  return {
    view,

    /** Call it for each new attempt, and after a seek. */
    begin(this: void) {
      const { play } = attempt.peek();
      const replaced = needSameView(play, builtFor) ? undefined : view.peek();
      if (replaced) view.value = presentation.createView(play);
      builtFor = play;
      view.peek().begin(play);
      if (replaced || !isWarm) stage.warmUp(update({ ...layout(), elapsed: 0 }, {}));
      isWarm = true;
      // Only now, so that the shaders that both use stay compiled.
      replaced?.dispose();
    },

    draw(frame: TimedLayout, news: News) {
      stage.draw(update(frame, news));
      view.peek().rendered?.();
    },

    dispose: () => view.peek().dispose(),
  };
}
