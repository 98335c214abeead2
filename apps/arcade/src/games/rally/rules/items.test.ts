import { hasComponent, removeEntity } from 'bitecs';
import { describe, expect, it } from 'vitest';
import { stage } from '../testing/stage.ts';
import { lightStick } from './mechanics/dynamite.ts';
import { hit } from './mechanics/hit.ts';
import { apart } from './world/pose.ts';
import { fuseLeft, isImmune, shieldOf, spinAngle, stickHeldBy, isBroken } from './world/readouts.ts';

/** Two players on a straight, the second `gap` metres ahead, both flat out unless `speed` is 0. */
function chase(item, { gap = 25, speed = 28 } = {}) {
  const scene = stage({ mode: 'versus', kart2: 'mustang' });
  const [you, them, ...others] = scene.race.karts();
  others.forEach((kart, index) => scene.put(kart, 400 + 10 * index));
  scene.put(you, -75, { speed, offset: -3 });
  scene.put(them, gap - 75, { speed });
  for (const player of [0, 1]) scene.press({ accelerate: speed > 0 }, player);
  scene.give(you, item);
  return { ...scene, them };
}

describe('crates', () => {
  it('give an item after a short draw, and come back', () => {
    const { race, you, put, tap, run, runUntil, seen } = stage({ mode: 'race' });
    put(you, 55, { speed: 12 });
    runUntil(() => seen('crate').length > 0);
    const [{ crate }] = seen('crate');
    tap('item');
    expect(runUntil(() => seen('item-ready').length > 0)).toBe(904);
    expect([seen('item-used'), isBroken(race, crate)]).toEqual([[], true]);
    run(1100);
    expect(isBroken(race, crate)).toBe(false);
  });

  it('favour the back of the field with chilis and lassos', () => {
    const draws = (othersAt) => {
      const { race, you, put, run, give } = stage({ mode: 'race' });
      race
        .karts()
        .slice(1)
        .forEach((kart, index) => put(kart, othersAt + 5 * index));
      put(you, 50);
      run(8);
      put(you, 60);
      return Array.from({ length: 300 }, () => {
        give(you, undefined);
        for (const crate of race.crates()) race.timers.crate.remove(crate);
        run(8);
        return race.ItemSlot[you].item;
      });
    };
    const speedy = (items) => items.filter((item) => item === 'chili' || item === 'lasso').length / items.length;
    expect(speedy(draws(0))).toBeLessThan(0.1);
    expect(speedy(draws(100))).toBeGreaterThan(0.75);
  });

  it('are left out of a time trial', () => {
    expect(stage({ mode: 'trial' }).race.crates()).toEqual([]);
  });
});

describe('the lasso', () => {
  it('hauls its owner past the kart ahead', () => {
    const { race, you, them, tap, run, seen } = chase('lasso');
    tap('item');
    run(2500);
    expect(seen('lasso-hit')).toMatchObject([{ kart: you, target: them }]);
    expect(race.Travel[you].travelled).toBeGreaterThan(race.Travel[them].travelled);
    expect([race.ropes(), seen('wall'), seen('bump')]).toEqual([[], [], []]);
  });

  it('comes back empty when nobody is in range', () => {
    const { race, you, tap, run, seen } = chase('lasso', { gap: 70 });
    let furthest = 0;
    tap('item');
    run(1000, () => race.ropes().forEach((rope) => (furthest = Math.max(furthest, apart(race.Pose, you, rope)))));
    expect(furthest).toBeCloseTo(50, -0.5);
    expect([race.ropes(), seen('lasso-miss').length, seen('boost')]).toEqual([[], 1, []]);
  });

  it('slips off a tin star', () => {
    const { them, give, tap, run, seen } = chase('lasso');
    give(them, 'star');
    tap('item', 1);
    tap('item');
    run(1000);
    expect([seen('blocked', them).length, seen('lasso-hit')]).toEqual([1, []]);
  });

  it('does not pass to whatever takes the id of a target that is gone', () => {
    const { race, you, them, tap, run, runUntil, seen } = chase('lasso');
    tap('item');
    runUntil(() => seen('lasso-hit').length > 0);
    removeEntity(race.world, them);
    lightStick(race, race.karts().at(-1));
    const { course } = race.Motion[you];
    expect(race.sticks()).toEqual([them]);
    expect(hasComponent(race.world, them, race.Motion)).toBe(false);
    run(8);
    expect(race.Rope[race.ropes()[0]]).toMatchObject({ state: 'returning', target: undefined });
    expect(race.Motion[you].course).toBe(course);
  });
});

describe('dynamite', () => {
  it('goes off in the hand three seconds after it is lit', () => {
    const { you, press, runUntil, seen } = chase('dynamite');
    press({ item: true });
    expect(runUntil(() => seen('blast').length > 0)).toBe(3000);
    expect(seen('spin')).toMatchObject([{ kart: you, by: you }]);
  });

  it('spins out the kart ahead when it is well cooked', () => {
    const { you, them, press, run, seen } = chase('dynamite');
    press({ item: true });
    run(2250);
    press({ item: false });
    run(750);
    expect(seen('spin')).toMatchObject([{ kart: them, by: you, when: 3000 }]);
  });

  it('is caught when thrown too soon, which stops its fuse, and can be thrown back', () => {
    const { race, you, them, press, tap, run, runUntil, seen } = chase('dynamite');
    press({ item: true });
    run(1450);
    press({ item: false });
    runUntil(() => stickHeldBy(race, them) !== undefined, 1000);
    const left = fuseLeft(race, race.sticks()[0]);
    run(400);
    expect(fuseLeft(race, race.sticks()[0])).toBe(left);
    tap('item', 1);
    runUntil(() => seen('blast').length > 0);
    expect(seen('spin')).toMatchObject([{ kart: you, by: them }]);
  });

  it('goes off in the hand of a catcher who keeps it, a second late', () => {
    const { you, them, tap, runUntil, seen } = chase('dynamite');
    tap('item');
    expect(runUntil(() => seen('blast').length > 0)).toBe(4000);
    expect(seen('spin')).toMatchObject([{ kart: them, by: you }]);
  });

  it('is dropped on the spot by a driver who brakes with nobody behind', () => {
    const { race, you, press, tap, run } = chase('dynamite', { speed: 0 });
    const z = race.Pose.z[you];
    press({ brake: true });
    tap('item');
    run(800);
    expect(race.Stick[race.sticks()[0]].state).toBe('lying');
    expect(race.Pose.z[race.sticks()[0]]).toBeCloseTo(z, 1);
    expect(race.Pose.y[race.sticks()[0]]).toBeCloseTo(0, 2);
  });

  it('leaves nothing to the next stick that gets its id', () => {
    const { race, you, give, press, run, runUntil, seen } = chase('dynamite', { speed: 0 });
    press({ item: true });
    run(2800);
    const [first] = race.sticks();
    press({ item: false });
    runUntil(() => seen('blast').length > 0);
    race.stuns.restore(chase('star').race.stuns.save());
    give(you, 'dynamite');
    press({ item: true });
    run(1000);
    expect([race.sticks(), race.Stick[first].state, fuseLeft(race, first)]).toEqual([[first], 'held', 2000]);
  });
});

describe('hits', () => {
  it('three in half a second give shrinking spin-outs, then immunity that shows', () => {
    const { race, you, them, run, seen } = chase('chili');
    const next = [];
    for (let blow = 0; blow < 3; blow++) {
      next.push(race.stuns.Stun.next[you]);
      hit(race, you, them);
      run(200);
    }
    expect(next).toEqual([1100, 550, 275]);
    expect([seen('spin').length, seen('shrugged').length, isImmune(race, you)]).toEqual([2, 1, true]);
    hit(race, you, them);
    run(800);
    expect([seen('spin').length, spinAngle(race, you), race.Motion[you].throttle]).toEqual([2, 0, 1]);
  });

  it('a tin star stops them, and blinks for its last three seconds', () => {
    const { race, you, them, tap, run, seen } = chase('star', { speed: 0 });
    const hidden = [];
    tap('item');
    run(8);
    hit(race, you, them);
    run(9000, () => shieldOf(race, you)?.visible === false && hidden.push(race.state.time));
    expect([seen('blocked').length, seen('spin')]).toEqual([1, []]);
    expect(hidden[0]).toBeGreaterThan(6000);
    expect(seen('shield-end')).toMatchObject([{ when: 9000 }]);
    expect(shieldOf(race, you)).toBeUndefined();
  });
});
