import { expect, test } from './support/arcade.ts';

test.describe('a lost GL context', () => {
  test.use({ pictures: true, viewport: { width: 640, height: 360 } });

  test('pauses a race on lap 2, and the same picture comes back @full', async ({ arcade }) => {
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
