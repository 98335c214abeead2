import { expect, test } from './support/arcade.ts';
import { GAME_IDS, go } from './support/visits.ts';

test.describe('a lost GL context', () => {
  test.use({ pictures: true, viewport: { width: 640, height: 360 } });

  test('pauses a race on lap 2, and the same picture comes back', async ({ arcade }) => {
    const { page } = arcade;
    await arcade.open('#/rally?demo=1&seed=7');
    await arcade.play();
    while ((await page.locator('#lap').textContent()) !== '2/3') await arcade.advance(4000, 400);
    await page.keyboard.press('Escape');
    const picture = () =>
      page.evaluate(async () => {
        dispatchEvent(new Event('resize'));
        await window.harness.frame(0, true);
        return document.querySelector('#view').toDataURL();
      });
    const before = await picture();
    expect(before.length).toBeGreaterThan(50_000);
    await arcade.button('Resume').click();

    await page.evaluate(() => {
      window.loser = document.querySelector('#view').getContext('webgl2').getExtension('WEBGL_lose_context');
      window.loser.loseContext();
    });
    await arcade.expectScreen('paused');
    await arcade.button('Resume').click();
    await arcade.expectScreen('paused');
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener('webglcontextrestored', () => setTimeout(resolve), true);
          window.loser.restoreContext();
        }),
    );
    expect((await picture()) === before, 'the same picture').toBe(true);
    await arcade.button('Resume').click();
    await arcade.expectScreen('playing');

    await page.evaluate(() => window.loser.loseContext());
    await arcade.expectScreen('paused');
    await arcade.button('Restart').click();
    await expect(page.getByText('The graphics were interrupted')).toBeVisible();
    await arcade.advance(32);
    await arcade.expectScreen('paused');
  });
});

const MODES = {
  'quick-draw?mode=classic': '',
  'quick-draw?mode=bounty': ' @full',
  'quick-draw?mode=duel': ' @full',
  'rally?mode=race': '',
  'rally?mode=cup': ' @full',
  'rally?mode=trial': ' @full',
  'rally?mode=versus': ' @full',
  'pairs?size=expert': '',
  'pairs?mode=versus': ' @full',
};

for (const [level, calls, triangles] of [
  ['a GPU', 60, 200_000],
  ['a software renderer', 30, 60_000],
]) {
  test.describe(`on ${level}`, () => {
    test.use({ software: calls === 30 });
    for (const [route, tag] of Object.entries(MODES)) {
      test(`${route} keeps its budget and compiles no shader in play${calls === 30 ? ' @full' : tag}`, async ({
        arcade,
      }) => {
        test.setTimeout(600_000);
        const { page } = arcade;
        if (calls === 60) {
          await arcade.open('#/settings');
          await page.getByRole('radio', { name: 'High' }).check();
        }
        await arcade.open(`#/${route}&demo=1&seed=3`);
        await arcade.play();
        await arcade.advance(100);
        const { programs } = await arcade.cost();
        const viewports = route === 'rally?mode=versus' ? 2 : 1;
        while ((await page.locator('body').getAttribute('data-screen')) === 'playing') {
          await arcade.advance(2000, 250);
          const cost = await arcade.cost();
          expect(cost.calls).toBeGreaterThan(0);
          expect(cost.calls).toBeLessThanOrEqual(calls * viewports);
          expect(cost.triangles).toBeLessThanOrEqual(triangles * viewports);
          expect(cost.programs).toBe(programs);
        }
      });
    }
  });
}

test('the canvas follows the pixel ratio as it changes', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open();
  const session = await arcade.context.newCDPSession(page);
  for (const [deviceScaleFactor, pixels] of [
    [1.5, 1200],
    [3, 1600],
    [1, 800],
  ]) {
    await session.send('Emulation.setDeviceMetricsOverride', {
      width: 800,
      height: 400,
      deviceScaleFactor,
      mobile: false,
    });
    await expect
      .poll(
        async () => (
          await arcade.advance(16),
          page.locator('#view').evaluate(({ width, height, clientWidth }) => [width, height, clientWidth])
        ),
      )
      .toEqual([pixels, pixels / 2, 800]);
  }
});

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

const VISITS = process.env.FULL ? 30 : 3;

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
    for (let visit = 0; visit < times * GAME_IDS.length; visit++) {
      await go(arcade, `#/${GAME_IDS[visit % GAME_IDS.length]}?seed=1`);
      await page.keyboard.press('Enter');
      await arcade.expectScreen('playing');
      await arcade.advance(4000, 400);
      await go(arcade, '#/');
    }
    await page.evaluate(() => window.Howler.stop());
    const listeners = await countListeners();
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    const gl = await page.evaluate(() => Object.values(window.alive).map(({ size }) => size));
    return { gl, listeners, heap: usedSize };
  }

  const before = await tour(2);
  const after = await tour(VISITS);
  expect(after.gl).toEqual([1, ...before.gl.slice(1)]);
  // A sound keeps its listeners until it has faded, in real time.
  await expect.poll(countListeners).toBeLessThanOrEqual(before.listeners);
  // Compiled code keeps growing for a while. One leaked scene would be more than this.
  expect(after.heap - before.heap).toBeLessThan(3_000_000);
});
