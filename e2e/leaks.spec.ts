import { expect, test } from './support/arcade.ts';
import { GAME_IDS, go, isInQuickRun } from './support/visits.ts';

/** Counts the GL contexts, and the buffers and textures that are alive. */
function countGlObjects() {
  const alive = (window.alive = { contexts: new Set(), Buffer: new Set(), Texture: new Set() });
  const gl = WebGL2RenderingContext.prototype;
  for (const kind of ['Buffer', 'Texture']) {
    const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]];
    gl[`create${kind}`] = function () {
      const object = create.call(this);
      alive.contexts.add(this);
      alive[kind].add(object);
      return object;
    };
    gl[`delete${kind}`] = function (object) {
      alive[kind].delete(object);
      remove.call(this, object);
    };
  }
}

/** The bytes of the script's own data. Compiled code is left out: it grows by megabytes as the games warm up. */
async function weighData(session) {
  const chunks = [];
  const keep = ({ chunk }) => chunks.push(chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', keep);
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const fields = snapshot.meta.node_fields;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  const types = snapshot.meta.node_types[type];
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length)
    if (!['code', 'native'].includes(types[nodes[node + type]])) bytes += nodes[node + size];
  return bytes;
}

const VISITS = process.env.FULL ? 30 : 3;
const IDS = process.env.FULL ? GAME_IDS : GAME_IDS.filter(isInQuickRun);

test(`entering and leaving each game ${VISITS} times leaks nothing`, async ({ arcade }) => {
  test.setTimeout(900_000);
  const { page } = arcade;
  await arcade.context.addInitScript(countGlObjects);
  await arcade.open();
  const session = await arcade.context.newCDPSession(page);

  async function countListeners() {
    await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Memory.getDOMCounters')).jsEventListeners;
  }

  async function tour(times) {
    for (let visit = 0; visit < times * IDS.length; visit++) {
      await go(arcade, `#/${IDS[visit % IDS.length]}?seed=1`);
      await page.keyboard.press('Enter');
      await arcade.expectScreen('playing');
      await arcade.advance(4000, 400);
      await go(arcade, '#/');
    }
    await page.evaluate(() => window.Howler.stop());
    const listeners = await countListeners();
    const gl = await page.evaluate(() => Object.values(window.alive).map(({ size }) => size));
    return { gl, listeners, data: await weighData(session) };
  }

  const before = await tour(2);
  const after = await tour(VISITS);
  expect(after.gl).toEqual([1, ...before.gl.slice(1)]);
  // A sound keeps its listeners until it has faded, in real time.
  await expect.poll(countListeners).toBeLessThanOrEqual(before.listeners);
  expect(after.data - before.data).toBeLessThan(1_000_000);
});
