import { expect, test } from './support/arcade.ts';

test.use({ realTime: true });

const AUDIBLE = 0.02;
const MUSIC = /\/(town|rally|pairs|quick-draw)-[\w-]{8}\.(ogg|mp3)$/;
const CLICK = /\/click-[\w-]{8}\.(ogg|mp3)$/;

/** Gives the test a browser's power over audio: the context starts locked, and resumes only when allowed. */
function lockAudio() {
  window.audioAllowed = false;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      void this.suspend();
    }

    resume() {
      return window.audioAllowed ? super.resume() : Promise.reject(new DOMException('Refused', 'InvalidStateError'));
    }
  };
}

/** Leaves the music's request unanswered, so that whatever is heard is an effect. */
const withoutMusic = (arcade) => arcade.context.route(MUSIC, () => {});

const allowAudio = (arcade, allowed) => arcade.page.evaluate((value) => (window.audioAllowed = value), allowed);
const contextState = (arcade) => arcade.page.evaluate(() => window.Howler.ctx.state);
const soundNames = async (arcade) => (await arcade.sounds()).map((sound) => sound.name);
/** A tap on nothing, which asks for no sound itself. */
const tap = (arcade) => arcade.page.mouse.click(2, 2);

/** Asks for the menus' click, as a pad does: without a pointer or a key. Each pair leaves the mute as it was. */
const clickMuteInPairs = (arcade, pairs) =>
  arcade.button('Mute').evaluate(async (button, count) => {
    for (let click = 0; click < 2 * count; click++) {
      button.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, pairs);

const expectSound = (arcade) => expect.poll(() => arcade.loudest()).toBeGreaterThan(AUDIBLE);

async function expectSilence(arcade) {
  await expect.poll(() => arcade.loudest(), { intervals: [500] }).toBe(0);
  await arcade.page.waitForTimeout(700);
  expect(await arcade.loudest()).toBe(0);
}

async function expectClickToSound(arcade) {
  await expect(async () => {
    await clickMuteInPairs(arcade, 1);
    await arcade.page.waitForTimeout(300);
    expect(await arcade.loudest()).toBeGreaterThan(AUDIBLE);
  }).toPass({ timeout: 20_000 });
}

async function openLocked(arcade) {
  await arcade.context.addInitScript(lockAudio);
  await arcade.open();
  await expect.poll(() => contextState(arcade)).toBe('suspended');
}

async function unlock(arcade) {
  await allowAudio(arcade, true);
  await tap(arcade);
  await expect.poll(() => contextState(arcade)).toBe('running');
}

test("the town's theme comes out, and Mute silences it", async ({ arcade }) => {
  await arcade.open();
  await tap(arcade);
  await expectSound(arcade);
  expect(await soundNames(arcade)).toEqual(['town']);
  await arcade.button('Mute').click();
  await expectSilence(arcade);
  await arcade.button('Mute').click();
  await arcade.page.waitForTimeout(700);
  await arcade.loudest();
  await expectSound(arcade);
});

test('fifty effects asked for while audio is locked make no burst when it unlocks @full', async ({ arcade }) => {
  await withoutMusic(arcade);
  await openLocked(arcade);
  await arcade.page.waitForFunction(() => window.Howler._howls.some((howl) => howl.state() === 'loaded'));
  await clickMuteInPairs(arcade, 25);
  await unlock(arcade);
  await arcade.page.waitForTimeout(500);
  expect(await soundNames(arcade)).toEqual([]);
  await expectClickToSound(arcade);
});

test('an effect plays after an idle minute', { tag: '@full' }, async ({ arcade }) => {
  await withoutMusic(arcade);
  await openLocked(arcade);
  await unlock(arcade);
  await expectClickToSound(arcade);
  await arcade.page.waitForTimeout(60_000);
  await arcade.loudest();
  await clickMuteInPairs(arcade, 1);
  await expectSound(arcade);
});

test('after an interruption and a refused resume, the next tap restores sound @full', async ({ arcade }) => {
  await openLocked(arcade);
  await unlock(arcade);
  await expectSound(arcade);

  await allowAudio(arcade, false);
  await arcade.page.evaluate(() => window.Howler.ctx.suspend());
  await tap(arcade);
  await clickMuteInPairs(arcade, 1);
  expect(await contextState(arcade)).toBe('suspended');
  await arcade.expectScreen('lobby');

  await unlock(arcade);
  // The meter still holds what it heard before the interruption.
  await arcade.page.waitForTimeout(700);
  await arcade.loudest();
  await expectSound(arcade);
  expect(await soundNames(arcade)).toEqual(['town']);
});

test('a broken Ogg file is played from its MP3', async ({ arcade }) => {
  await withoutMusic(arcade);
  await arcade.context.route(CLICK, (route) =>
    route.request().url().endsWith('.ogg') ? route.fulfill({ body: 'not a sound' }) : route.continue(),
  );
  await arcade.open();
  await tap(arcade);
  await expectClickToSound(arcade);
});

test('a game plays with every sound file broken, and a tap restores sound once they are back @full', async ({
  arcade,
}) => {
  const everySound = /\.(ogg|mp3)$/;
  await arcade.context.route(everySound, (route) => route.fulfill({ body: 'not a sound' }));
  await arcade.open('#/pairs');
  await arcade.play();
  await arcade.page.getByRole('button', { name: 'Card 1, face down' }).click();
  await expect(arcade.button('Card 1, face down')).toHaveCount(0);
  expect(await soundNames(arcade)).toEqual([]);

  await arcade.context.unroute(everySound);
  // A file that keeps failing is tried at most every three seconds.
  await arcade.page.waitForTimeout(3000);
  await tap(arcade);
  await expectSound(arcade);
  await arcade.page.getByRole('button', { name: 'Card 2, face down' }).click();
  await expect.poll(() => soundNames(arcade)).toContain('flip');
});
