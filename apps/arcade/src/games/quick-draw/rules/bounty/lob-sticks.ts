import { addComponent, addEntity, removeEntity } from 'bitecs';
import { setTimer, takeDue } from '../cues/clocks.ts';
import { raiseCue } from '../cues/cue.ts';
import { STICK, type Hunt } from './hunt.ts';
import { moveStick, stickOf } from './sticks.ts';

function light(hunt: Hunt, thrower: number) {
  const stick = addEntity(hunt.world);
  addComponent(hunt.world, stick, hunt.Stick);
  hunt.Stick.thrower[stick] = thrower;
  moveStick(hunt, stick, 'cooking', hunt.now);
  const lobAt = hunt.now + hunt.random.int(...STICK.cook);
  setTimer(hunt, stick, lobAt);
  // A press can beat the blast, so fuses burn on the settled clock.
  hunt.fuses.add(stick, { duration: lobAt + STICK.fromLob - hunt.settled });
}

function lob(hunt: Hunt, thrower: number, stick: number) {
  moveStick(hunt, stick, 'lobbed', hunt.now);
  hunt.fuses.throw(stick);
  hunt.events.push({ type: 'lob', lane: hunt.Figure.lane[thrower] });
  raiseCue(hunt, thrower, STICK.fromLob);
}

/** A thrower lights a stick, cooks it and lobs it. It goes out if the wave is broken off or paused. */
export function lobSticks(hunt: Hunt) {
  for (const thrower of hunt.figures) {
    if (hunt.Figure.role[thrower] !== 'thrower') continue;
    const stick = stickOf(hunt, thrower);
    const isAtWork = hunt.Figure.stance[thrower] === 'drawn';
    if (stick === undefined) {
      if (isAtWork) light(hunt, thrower);
    } else if (!isAtWork) removeEntity(hunt.world, stick);
    else if (takeDue(hunt, stick) !== undefined) lob(hunt, thrower, stick);
  }
}
