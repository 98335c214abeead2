import { PAUSE } from '@sundown/core';
import { reactionTo } from '../cues/cue.ts';
import { miss, targetOf } from '../street/shots.ts';
import { standingFigures } from '../street/street.ts';
import { heldKeys, type Hunt } from './hunt.ts';
import { moveStick, stickOf } from './sticks.ts';

function catchStick(hunt: Hunt) {
  const target = targetOf(hunt, 'thrower');
  const stick = target && stickOf(hunt, target.figure);
  if (!target || stick === undefined) return;
  const { figure, lane, at } = target;
  // Before the lob the thrower ducks, so that drumming on the key is no way to catch.
  if (reactionTo(hunt, figure, at) < 0) return miss(hunt, lane);
  if (hunt.Stick.place[stick] !== 'lobbed') return;
  hunt.fuses.catch(stick);
  hunt.Stick.caughtAt[stick] = at;
  moveStick(hunt, stick, 'caught', at);
  hunt.events.push({ type: 'catch', lane });
}

function throwBack(hunt: Hunt, at: number) {
  for (const figure of standingFigures(hunt)) {
    const [lane, stick] = [hunt.Figure.lane[figure], stickOf(hunt, figure)];
    if (stick === undefined || hunt.Stick.place[stick] !== 'caught' || heldKeys(hunt).includes(lane)) continue;
    hunt.fuses.throw(stick);
    moveStick(hunt, stick, 'returned', at);
    hunt.events.push({ type: 'throw', lane });
  }
}

/** Press to catch, let go to throw it back. */
export function returnSticks(hunt: Hunt) {
  // A pause lets go of every key, but puts the stick out instead.
  if (!hunt.stop.action || hunt.stop.action.type === PAUSE) return;
  catchStick(hunt);
  throwBack(hunt, hunt.stop.action.at);
}
