import { createRandom, encodeMessage } from '@sundown/core';
import { Channel } from '../../apps/arcade/src/protocol/notices.ts';
import { expect } from './arcade.ts';
import { byWeight, releaseMonkey } from './monkey.ts';
import { findNonsense } from './keeper.ts';
import { go } from './visits.ts';

const { FULL, MONKEY_SEED = '1877' } = process.env;
/** Milliseconds of play after a mishap, and of each outage. The longest outage makes both ends time out. */
const SPELL = 4000;
const OUTAGES = [300, 1000, 2500, 7000];
/** What a page sends when its game differs from the server's. Colyseus puts one byte before it. */
const RESYNC = Buffer.from([Channel.game, ...encodeMessage({ kind: 'resync' })]);
/** The browser itself logs each request that a cut link fails. */
const CUT_OFF = /^(Failed to load resource: net::|WebSocket connection)/;

/** A monkey in a browser from `newFriend`, whose link fails now and then. `name` gives it random numbers of its own. */
export async function releaseOnline(friend, name, fence) {
  const { page, link } = friend;
  const random = createRandom(Number(MONKEY_SEED), name);
  let desyncs = 0;
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => (desyncs += Number(RESYNC.equals(payload.subarray(1))))),
  );
  const monkey = await releaseMonkey(friend, random, fence);

  async function keepDoing(deed, duration) {
    for (const end = Date.now() + duration; Date.now() < end; await page.waitForTimeout(50)) {
      // A page that could not fetch its game reloads by itself.
      await deed().catch((error) => expect(error.message).toMatch(/context was destroyed/));
    }
  }

  const MISHAPS = {
    async cut(deed, outage) {
      link.cut();
      await keepDoing(deed, outage);
      link.mend();
    },
    stall(deed, outage) {
      link.stall(outage);
      return keepDoing(deed, outage);
    },
    /** Cuts the link while it is stalled, so the data that was held up never arrives. */
    async stallAndCut(deed, outage) {
      await MISHAPS.stall(deed, outage / 2);
      link.stall(outage);
      await keepDoing(deed, outage / 4);
      await MISHAPS.cut(deed, outage / 4);
    },
    slowDown: () => Object.assign(link, { ping: random.pick([20, 120, 300]), jitter: random.pick([0, 20]) }),
    reload: monkey.reload,
    async goBack() {
      await go(friend, '#/');
      await page.goBack();
    },
  };
  const kinds = byWeight([
    [3, 'cut'],
    [3, 'stall'],
    [2, 'stallAndCut'],
    [1, 'slowDown'],
    [1, 'reload'],
    [1, 'goBack'],
  ]);

  const online = {
    ...monkey,
    page,
    spells: 0,
    /** Repeats `deed` through one mishap, and for some seconds after it. Back keeps a seat only in a game, hence `mayGoBack`. */
    async spell(deed, { mayGoBack }) {
      const [kind, outage] = [random.pick(kinds), random.pick(OUTAGES)];
      online.spells++;
      if (FULL)
        console.info(
          `Spell ${online.spells}: ${String(kind)}, ${outage} ms, on ${await page.evaluate(() => document.body.dataset.screen)}`,
        );
      if (kind !== 'goBack' || mayGoBack) await MISHAPS[kind](deed, outage);
      await keepDoing(deed, SPELL);
      expect(
        friend.errors.filter((error) => !CUT_OFF.test(error)),
        'An error',
      ).toEqual([]);
      expect(findNonsense(await page.locator('#app').textContent()), 'An error').toBeUndefined();
      expect(desyncs, 'A desync').toBe(0);
    },
  };
  return online;
}
