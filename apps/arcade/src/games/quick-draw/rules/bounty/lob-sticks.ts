import { addComponent, addEntity, removeEntity } from 'bitecs';
import { setTimer, takeDue } from '../base/timers.ts';
import { raiseCue } from '../cues/cue.ts';
import { figuresOf } from '../street/street.ts';
import { STICK, type Hunt } from './hunt.ts';
import { moveStick, stickOf } from './sticks.ts';

function light(hunt: Hunt, thrower: number) {
  const stick = addEntity(hunt.world);
  addComponent(hunt.world, stick, hunt.Stick);
  hunt.Stick.thrower[stick] = thrower;
  hunt.Stick.caughtAt[stick] = Infinity;
  moveStick(hunt, stick, 'cooking', hunt.clock.now);
  const lobAt = hunt.clock.now + hunt.random.int(...STICK.cook);
  setTimer(hunt, stick, lobAt);
  // A press can beat the blast, so fuses burn on the settled clock.
  hunt.fuses.add(stick, { duration: lobAt + STICK.fromLob - hunt.clock.settled });
}

function lob(hunt: Hunt, thrower: number, stick: number) {
  moveStick(hunt, stick, 'lobbed', hunt.clock.now);
  hunt.fuses.throw(stick);
  hunt.events.push({ type: 'lob', lane: hunt.Figure.lane[thrower] });
  raiseCue(hunt, STICK.fromLob, [{ entity: thrower, player: hunt.player }]);
}

/** A thrower lights a stick, cooks it and lobs it. It goes out if the wave is broken off or paused. */
export function lobSticks(hunt: Hunt) {
  if (!hunt.flow.round.roles.includes('thrower')) return;
  for (const thrower of figuresOf(hunt)) {
    if (hunt.Figure.role[thrower] !== 'thrower') continue;
    const stick = stickOf(hunt, thrower);
    const isAtWork = hunt.Figure.stance[thrower] === 'drawn';
    if (stick === undefined) {
      if (isAtWork) light(hunt, thrower);
    } else if (!isAtWork) removeEntity(hunt.world, stick);
    else if (takeDue(hunt, stick) !== undefined) lob(hunt, thrower, stick);
  }
}
