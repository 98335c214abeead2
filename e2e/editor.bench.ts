// The editor's part of `pnpm bench site`.
import { encodeTrack } from '../apps/arcade/src/games/rally/custom/code.ts';
import { CUPS } from '../apps/arcade/src/games/rally/tracks/index.ts';
import { expect, test } from './support/arcade.ts';
import { cornerOnMap, draftCodes } from './support/editor.ts';
import { percentile, report, timeSpans } from './support/timing.ts';

const DRAGS = 6;
const MOVES = 12;

/** Runs in the page. For each move, marks the map's answer with its layout, and then the frame that shows the road in 3D. */
async function move([{ x, y }, direction, moves]) {
  const map = document.querySelector('[role=application]');
  for (let step = 0; step < moves; step++) {
    // Far enough to be a drag and to change a corner, and back to nearly where it began.
    const shift = direction * (step < moves - 1 ? 6 + 2 * step : 3);
    const drawn = new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(map, { subtree: true, attributes: true });
    });
    console.timeStamp();
    map.dispatchEvent(new PointerEvent('pointermove', { pointerId: 1, buttons: 1, clientX: x + shift, clientY: y }));
    await drawn;
    map.getBoundingClientRect();
    console.timeStamp();
    console.timeStamp();
    await window.harness.frame(16);
    console.timeStamp();
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Runs in the page, and marks the frames in which the scenery is built and drawn. */
async function rest() {
  console.timeStamp();
  await window.harness.advance(48, 16);
  console.timeStamp();
}

for (const plan of Object.values(CUPS).flat()) {
  test(`drags on ${plan.key}`, async ({ arcade }) => {
    const { page } = arcade;
    await arcade.open(`#/editor/track/${encodeTrack(plan)}`);
    const { thread } = await timeSpans(arcade, async () => {
      for (let drag = 0; drag < DRAGS; drag++) {
        const corner = await cornerOnMap(arcade, 2);
        await page.mouse.move(corner.x, corner.y);
        await page.mouse.down();
        await page.evaluate(move, [corner, drag % 2 ? -1 : 1, MOVES]);
        await page.mouse.up();
        await page.evaluate(rest);
      }
    });
    expect(await draftCodes(arcade)).toHaveLength(1);
    const spans = (isKind) => thread.filter((_, index) => isKind(index % (2 * MOVES + 1)));
    const map = spans((place) => place < 2 * MOVES && place % 2 === 0);
    const road = spans((place) => place % 2 === 1);
    const scenery = spans((place) => place === 2 * MOVES);
    const figures = [percentile(map, 0.5), percentile(map, 1), percentile(road, 1)];
    report('editor', plan.key, ...figures, percentile(scenery, 0.5), percentile(scenery, 1));
  });
}
