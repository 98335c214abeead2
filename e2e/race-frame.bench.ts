// Part of `pnpm bench site`: a race's frames, in turns with the first release's.
import { preview } from 'vite';
import { TRACK_PLANS } from '../apps/arcade/src/games/rally/tracks/index.ts';
import { releasedSite } from '../build/released.ts';
import { Arcade, test } from './support/arcade.ts';
import { percentile, report, timeSpans } from './support/timing.ts';

const FRAME = 1000 / 60;
/** The first release had only these. */
const SHARED_TRACKS = ['red-canyon', 'dune-flats', 'silver-mine', 'main-street'];
/** Frames that a build runs before the next has its turn. */
const TURN = 60;
/** The short form winds on through the first `skipped` frames. The long one ends with the race. */
const { skipped, timed } = process.env.SHORT ? { skipped: 1800, timed: 1200 } : { skipped: 0, timed: Infinity };
/** Folders of more builds to compare, separated by commas. */
const OTHERS = process.env.AGAINST?.split(',') ?? [];

const mean = (times) => (times.reduce((sum, time) => sum + time) / times.length).toFixed(2);

/** Runs in the page, and marks each frame. Gives false once the player has finished. */
async function takeTurn([gap, frames]) {
  for (let count = 0; count < frames; count++) {
    if (document.querySelector('.standings, [data-screen=results]')) return false;
    console.timeStamp(location.origin);
    await window.harness.frame(gap);
    console.timeStamp(location.origin);
    // Lets the browser and the GPU process catch up, as they do between real frames.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return true;
}

/** Serves a built site, and starts its race in a tab of its own. */
async function startRace({ context }, folder, track) {
  const server = await preview({
    configFile: false,
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const tab = Object.assign(new Arcade(), { context, page: await context.newPage() });
  const [address] = server.resolvedUrls.local;
  await tab.open(`${address}#/rally?track=${track}&level=hard&demo=1&seed=1`);
  await tab.play();
  await tab.advance(skipped * FRAME, FRAME);
  return { server, page: tab.page, origin: new URL(address).origin };
}

for (const { key } of TRACK_PLANS) {
  test(`frames on ${key}`, async ({ arcade }) => {
    test.setTimeout(600_000);
    const builds = [
      ...(SHARED_TRACKS.includes(key) ? [['First release', releasedSite()]] : []),
      ...OTHERS.map((folder) => [folder, folder]),
      ['Today', 'dist'],
    ];
    const races = [];
    for (const [, folder] of builds) races.push(await startRace(arcade, folder, key));
    const { thread, clock, labels } = await timeSpans(arcade, async () => {
      for (let done = 0; done < timed; done += TURN) {
        for (const { page } of races) {
          await page.bringToFront();
          if (!(await page.evaluate(takeTurn, [FRAME, TURN]))) return;
        }
      }
    });
    for (const [index, { server, origin }] of races.entries()) {
      const own = [thread, clock].map((times) => times.filter((_, span) => labels[span] === origin));
      const figures = own.flatMap((times) => [percentile(times, 0.5), mean(times), percentile(times, 0.99)]);
      report('frames', key, builds[index][0], own[0].length, ...figures);
      await server.close();
    }
  });
}
