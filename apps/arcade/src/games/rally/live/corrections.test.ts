import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { FULL_PRESS, STEP } from '../../contract.ts';
import { ActionType } from '../rules/world/controls.ts';
import { kartOf } from '../rules/world/readouts.ts';
import { delayedRace, FRAME } from '../testing/delayed-race.ts';
import { blendPosition } from '../view/common/race-frame.ts';
import { createCorrections } from './corrections.ts';

/** The page of a race, drawn as its view would draw it. */
function watch(link) {
  const online = delayedRace(link);
  const { page } = online;
  const { race } = page.simulation;
  const corrections = createCorrections(race);
  page.stepped = corrections.stepped;
  function frame() {
    online.frame();
    corrections.update({ events: page.events, alpha: page.session.alpha, elapsed: FRAME });
  }
  const placeOf = (kart, offsetOf) => blendPosition({ race, alpha: page.session.alpha, offsetOf }, kart, new Vector3());
  return { online, page, race, corrections, frame, placeOf };
}

test.each([0, 150, 400])(
  'at a ping of %i, one’s own kart turns in the frame after the press, and is not eased',
  (ping) => {
    const { online, page, race, corrections, frame } = watch({ people: 1, ping });
    const press = (type) => page.session.send({ player: 0, type, value: FULL_PRESS }, online.now());
    page.look = undefined;
    while (race.state.time < 100) frame();
    press(ActionType.accelerate);
    while (race.state.time < 1500) frame();
    const kart = kartOf(race, 0);
    const straight = race.Pose.heading[kart];
    press(ActionType.left);
    frame();
    expect(race.Pose.heading[kart]).toBeGreaterThan(straight);
    for (let time = 0; time < 1000; time += FRAME) {
      frame();
      expect(corrections.offsetOf(kart)).toEqual({ x: 0, y: 0, z: 0, heading: 0 });
    }
  },
);

test('at 150 ms, no other kart jumps', () => {
  const { page, race, corrections, frame, placeOf } = watch({ people: 6, ping: 150, jitter: 20 });
  const others = race.karts().slice(1);
  /** Metres by which a frame's move differs from the kart's own, as the rules have it now. */
  const jumps = { raw: [], eased: [] };
  const places = () => ({
    raw: others.map((kart) => placeOf(kart)),
    eased: others.map((kart) => placeOf(kart, corrections.offsetOf)),
  });
  while (race.state.time < 0) frame();
  while (race.state.time < (process.env.FULL ? 90_000 : 8000)) {
    const [before, then] = [places(), page.session.time];
    frame();
    const after = places();
    for (const [index, kart] of others.entries()) {
      if (page.events.some((event) => event.type === 'rescue' && event.kart === kart)) continue;
      const step = ['x', 'y', 'z'].map((axis) => race.Pose[axis][kart] - race.LastPose[axis][kart]);
      const own = new Vector3(...step).multiplyScalar((page.session.time - then) / STEP);
      for (const way of ['raw', 'eased'])
        jumps[way].push(after[way][index].clone().sub(before[way][index]).distanceTo(own));
    }
  }
  const worst = (way) => jumps[way].reduce((most, jump) => Math.max(most, jump));
  // At racing speed a kart covers 0.45 m in a frame.
  expect(worst('raw')).toBeGreaterThan(0.45 / 2);
  expect(worst('eased')).toBeLessThan(worst('raw') / 3);
}, 120_000);

test('a rescue snaps', () => {
  const { online, page, race, corrections, frame } = watch({ people: 2, ping: 150 });
  while (race.state.time < 3000) frame();
  online.authority.send({ player: 1, type: ActionType.rescue, value: FULL_PRESS });
  while (!page.events.some(({ type }) => type === 'rescue')) frame();
  expect(corrections.offsetOf(kartOf(race, 1))).toEqual({ x: 0, y: 0, z: 0, heading: 0 });
});
