import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, chromium, expect } from '@playwright/test';
import { chromiumOptions } from './browsers.ts';
import { fakeFrames, listenToSounds, preferHighQuality, realFrames, stubDrawing } from './in-page.ts';

export { expect };

const LOADED = 'body[data-screen]:not([data-screen=loading]) #app:not(:has([aria-busy=true]))';

/** One player's browser, with a profile folder of its own. Time stands still until `advance` or `until`. */
export class Arcade {
  errors = [];

  constructor(folder, contextOptions, harness) {
    Object.assign(this, { folder, contextOptions, ...harness });
  }

  async launch() {
    this.context = await chromium.launchPersistentContext(this.folder, {
      ...chromiumOptions(),
      ...this.contextOptions,
    });
    this.context.setDefaultTimeout(30_000);
    await this.context.addInitScript(this.realTime ? realFrames : fakeFrames);
    await this.context.addInitScript(stubDrawing, { pictures: this.pictures, software: this.software });
    if (this.pictures && !this.software) await this.context.addInitScript(preferHighQuality);
    await this.context.addInitScript(listenToSounds);
    this.context.on('weberror', (error) => this.errors.push(error.error().stack));
    this.context.on('console', (message) => {
      if (message.type() === 'error') this.errors.push(`${message.text()} (${message.location().url})`);
    });
    [this.page] = this.context.pages();
  }

  /** Closes the whole browser and starts it again. `page` is a new one afterwards. */
  async reopen() {
    await this.context.close();
    await this.launch();
  }

  /** Goes to a route and waits until it has loaded. */
  async open(route = '#/') {
    await this.page.goto(route);
    await this.loaded();
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  async loaded() {
    // A locator would look only twice a second.
    await this.page.waitForFunction((query) => document.querySelector(query) !== null, LOADED, { polling: 10 });
    if (!this.realTime) await this.advance(32);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Presses Play, and gives up any saved game that is in its way. Play time 0 is the fake time of that press. */
  async play() {
    await this.button('Play').click();
    if (await this.page.locator('dialog').count()) await this.button('Start over').click();
    await this.expectScreen('playing');
  }

  expectScreen(screen) {
    return expect(this.page.locator('body')).toHaveAttribute('data-screen', screen);
  }

  /** Runs `duration` ms in frames of `gap` ms. */
  advance(duration, gap = 16) {
    return this.page.evaluate(([time, frame]) => window.harness.advance(time, frame), [duration, gap]);
  }

  /** Runs frames up to the first that has an element matching the CSS `selector`. */
  async until(selector, { within = 60_000, gap = 16 } = {}) {
    const found = await this.page.evaluate((query) => window.harness.advance(...query), [within, gap, selector]);
    expect(found, `${selector} within ${within} ms`).toBe(true);
  }

  untilScreen(screen, options) {
    return this.until(`body[data-screen=${screen}]`, options);
  }

  /** The fake `performance.now()`. */
  now() {
    return this.page.evaluate(() => performance.now());
  }

  /** The draw calls and triangles of one more frame, shadows included, and the shader programs linked so far. */
  cost() {
    return this.page.evaluate(async () => {
      const { harness } = window;
      Object.assign(harness, { calls: 0, triangles: 0 });
      await harness.frame(0);
      return { calls: harness.calls, triangles: harness.triangles, programs: harness.programs };
    });
  }

  /** Draws one real frame and saves it. Needs `test.use({ pictures: true })`. */
  async picture(path, options) {
    await this.page.evaluate(() => {
      // A paused game draws again only when disturbed.
      dispatchEvent(new Event('resize'));
      return window.harness.frame(0, true);
    });
    return this.page.screenshot({ path, timeout: 90_000, ...options });
  }

  /** Every sound started so far, as `{ name, at, peak }`. */
  sounds() {
    return this.page.evaluate(() => window.harness.sounds);
  }

  /** The loudest sample that has left the mixer since the last call. */
  loudest() {
    return this.page.evaluate(() => {
      const { loudest } = window.harness;
      window.harness.loudest = 0;
      return loudest;
    });
  }
}

/** Every test that uses `arcade` also fails on any console error. */
export const test = base.extend({
  pictures: [false, { option: true }],
  realTime: [false, { option: true }],
  /** Lets the page see that there is no GPU. */
  software: [false, { option: true }],
  arcade: async (
    { baseURL, viewport, hasTouch, isMobile, timezoneId, contextOptions, pictures, realTime, software },
    use,
  ) => {
    const folder = await mkdtemp(join(tmpdir(), 'sundown-'));
    const options = { baseURL, viewport, hasTouch, isMobile, timezoneId, serviceWorkers: 'block', ...contextOptions };
    const arcade = new Arcade(folder, options, { pictures, realTime, software });
    await arcade.launch();
    await use(arcade);
    await arcade.context.close();
    await rm(folder, { recursive: true, force: true });
    expect(arcade.errors).toEqual([]);
  },
});
