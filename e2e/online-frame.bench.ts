// Part of `pnpm bench site`: the same race offline and in a room, both in real time.
import { expect, getReady, steering, test } from './support/match.ts';
import { joinRoom } from './support/room.ts';
import { report } from './support/timing.ts';

const PING = 150;
/** By then the computer has taken the idle seat of the page in the room, so it drives the followed kart in both races. */
const FROM = /^0:(1[4-9]|2)/;
const MEASURED = 25_000;

/** The main thread's own milliseconds for each frame: in all script, the socket's too, and in all its tasks. */
async function timeFrames({ context, page }) {
  const session = await context.newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await expect(page.locator('#race-time')).toHaveText(FROM, { timeout: 60_000 });
  async function read() {
    const { metrics } = await session.send('Performance.getMetrics');
    return ['ScriptDuration', 'TaskDuration'].map(
      (name) => 1000 * metrics.find((metric) => metric.name === name).value,
    );
  }
  const before = await read();
  const frames = await page.evaluate(async (duration) => {
    let count = 0;
    for (const end = performance.now() + duration; performance.now() < end; count++)
      await new Promise(requestAnimationFrame);
    return count;
  }, MEASURED);
  const [script, tasks] = (await read()).map((after, index) => (after - before[index]) / frames);
  await page.goto('about:blank');
  return { frames, script, tasks };
}

test('a frame of a race of six, offline and online', async ({ newBot, newFriend }) => {
  test.setTimeout(300_000);
  const ann = await newFriend({ ping: PING, jitter: 20 });
  await ann.open('#/rally?level=hard&demo=1&seed=1');
  await ann.play();
  const offline = await timeFrames(ann);

  const host = await newBot('Bot', { hands: steering() });
  for (let more = 0; more < 4; more++) await newBot('Bot', { code: host.code, hands: steering() });
  await joinRoom(ann, host.code, 'Ann');
  await ann.expectScreen('room');
  host.send({ kind: 'start' });
  await getReady(ann);
  const online = await timeFrames(ann);

  for (const [name, { frames, script, tasks }] of [
    ['Offline', offline],
    [`Online at ${PING} ms`, online],
  ]) {
    report('online', name, frames, ...[script, script / offline.script, tasks].map((figure) => figure.toFixed(2)));
  }
});
