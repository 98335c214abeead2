import { SHOWN } from '@sundown/core';
import { unshownCues } from '../../apps/arcade/src/games/quick-draw/rules/cues/cue.ts';
import { PHONE } from './devices.ts';
import { joinRoom } from './room.ts';

/** A bot's `hands` in a duel: it sees each cue, and never fires. */
export const reporting = ({ simulation }, seat) =>
  unshownCues(simulation.state, seat).map((value) => ({ type: SHOWN, value }));

/** A bot hosts. Ann joins on a phone at 300 ms, and Cy at 10 ms. Both are left at the briefing. */
export async function meet({ newBot, newFriend }, game, options, { hands, computers = 0, desktop } = {}) {
  const bo = await newBot('Bo', { hands });
  const [ann, cy] = await Promise.all([newFriend({ ping: 300, ...PHONE }), newFriend({ ping: 10, ...desktop })]);
  bo.choose(game, options);
  for (const [name, friend] of Object.entries({ Ann: ann, Cy: cy })) {
    await joinRoom(friend, bo.code, name);
    await friend.expectScreen('room');
  }
  for (let count = 0; count < computers; count++) bo.send({ kind: 'addComputer' });
  bo.send({ kind: 'start' });
  return { ann, cy, bo };
}

/** Presses Space `reaction` ms after each DRAW! appears. The event's time stamp is exact even if the timer is late. */
export const fireAfter = ({ page }, reaction) =>
  page.evaluate((time) => {
    let wasUp = false;
    function fire(stamp) {
      for (const type of ['keydown', 'keyup']) {
        const event = new KeyboardEvent(type, { code: 'Space', key: ' ', bubbles: true });
        document.body.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: stamp }));
      }
    }
    new MutationObserver(() => {
      const isUp = document.querySelector('.headline.cue') !== null;
      if (isUp && !wasUp) setTimeout(fire, time + 1, performance.now() + time);
      wasUp = isUp;
    }).observe(document.body, { childList: true, subtree: true });
  }, reaction);
