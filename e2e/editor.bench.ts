// The editor's part of `pnpm bench site`.
import { encodeTrack } from '../apps/arcade/src/games/rally/custom/code.ts';
import { crowded } from '../apps/arcade/src/games/rally/testing/crowded.ts';
import { eaglesLeap } from '../apps/arcade/src/games/rally/tracks/plans/eagles-leap.ts';
import { expect, test } from './support/arcade.ts';
import { cornerOnMap, draftCodes } from './support/editor.ts';
import { percentile, report, timeSpans } from './support/timing.ts';

const DRAGS = 6;
const MOVES = 12;
const TRACKS = { 'Eagle’s Leap': () => eaglesLeap, 'Twenty corners, fully dressed': crowded };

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
  return Array.from({ length: moves }, () => ['map', 'road']).flat();
}

/** Runs in the page. Marks each frame until all the scenery is built, and gives the stage that each worked on. */
async function build() {
  const { dataset } = document.querySelector('.scene-gap');
  const stages = [];
  // A frame's share of the work is measured by this clock.
  performance.now = window.harness.realNow;
  while (dataset.building !== 'done') {
    stages.push(dataset.building);
    console.timeStamp();
    await window.harness.frame(16);
    console.timeStamp();
    await new Promise((resolve) => setTimeout(resolve));
  }
  return stages;
}

for (const [name, designOf] of Object.entries(TRACKS)) {
  test(`drags on ${name}`, async ({ arcade }) => {
    const { page } = arcade;
    await arcade.open(`#/editor/track/${encodeTrack(designOf())}`);
    const marks = [];
    const { thread } = await timeSpans(arcade, async () => {
      for (let drag = 0; drag < DRAGS; drag++) {
        const corner = await cornerOnMap(arcade, 2);
        await page.mouse.move(corner.x, corner.y);
        await page.mouse.down();
        const moves = await page.evaluate(move, [corner, drag % 2 ? -1 : 1, MOVES]);
        await page.mouse.up();
        marks.push(...[...moves, ...(await page.evaluate(build))].map((kind) => ({ kind, drag })));
        // Or there would have been no scenery to build.
        expect(marks.at(-1).kind).toBe('whole');
      }
    });
    expect(await draftCodes(arcade)).toHaveLength(1);
    expect(thread).toHaveLength(marks.length);
    const spans = (wanted, of) =>
      thread.filter((_, at) => marks[at].kind === wanted && (of ?? marks[at].drag) === marks[at].drag);
    const drafts = Array.from({ length: DRAGS }, (_, drag) => spans('draft', drag).reduce((sum, time) => sum + time));
    const row = (what, times) =>
      report('editor', name, what, ...[0.5, 0.95, 1].map((share) => percentile(times, share)));
    row('The map, for a move', spans('map'));
    row('The road in 3D, for a move', spans('road'));
    row('All frames until the draft scenery shows', drafts);
    row('One of those frames', spans('draft'));
    row('A frame until the whole scenery shows', spans('whole'));
  });
}
