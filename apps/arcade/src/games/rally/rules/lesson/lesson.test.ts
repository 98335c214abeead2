import { describe, expect, it } from 'vitest';
import { autoplay } from '../../../../testing/play.ts';
import { STEP } from '../../../contract.ts';
import { DRIVERS, keyboardFor, LOOK_EVERY } from '../../testing/drive.ts';
import { lessonFor, pupil } from '../../testing/pupil.ts';
import { checkPlan } from '../../tracks/check/check-plan.ts';
import { school } from '../../tracks/school.ts';
import { ActionType } from '../world/controls.ts';
import { COUNT_IN, TIME_LIMITS } from '../world/lengths.ts';
import { KART_KEYS } from '../world/options.ts';
import { isBroken } from '../world/readouts.ts';
import { LASSO } from '../world/tuning.ts';
import { PATIENCE } from './judge.ts';
import { SKILLS } from './state.ts';

/** `createDriver(track, lesson)` gives a test driver. `watch(lesson)` runs before each step. */
function take(createDriver, { kart = 'mustang', watch = (_lesson) => {} } = {}) {
  const misses = new Set();
  const played = autoplay({ start: () => lessonFor(kart) }, {}, 0, (lesson) => {
    const look = keyboardFor(lesson, (track) => createDriver(track, lesson));
    return (time) => {
      const { skill, miss } = lesson.state.progress;
      if (miss) misses.add(`${skill} ${miss}`);
      watch(lesson);
      return time % LOOK_EVERY === 0 ? look().map((command) => ({ ...command, at: time - 1 })) : [];
    };
  });
  return { ...played, misses: [...misses], seconds: (played.steps * STEP) / 1000 };
}

/** The pupil, with some keys overruled. */
const butWith = (keysAt) => (track, lesson) => {
  const driver = pupil(track, lesson);
  return (sight) => ({ ...driver(sight), ...keysAt(sight, lesson) });
};

describe('the driving lesson', () => {
  it('is on a track that passes the check', () => expect(checkPlan(school)).toEqual([]));

  it.each(KART_KEYS)('teaches a good pupil in a %s everything, in order, within about a minute', (kart) => {
    const { result, seconds } = take(pupil, { kart });
    expect(result).toMatchObject({ learnt: SKILLS, isSkipped: false });
    expect(seconds).toBeGreaterThan(35);
    expect(seconds).toBeLessThan(75);
  });

  it('gives a hint to one who never drifts, goes on, and does not say that they can', () => {
    const { result, misses } = take(butWith(() => ({ drift: false })));
    expect(result.learnt).toEqual(['steer', 'spur', 'crate', 'lasso']);
    expect(misses).toEqual(['drift slow']);
  });

  it.each([
    ['only steers', DRIVERS.novice],
    ['only accelerates', () => () => ({ accelerate: true })],
    ['goes round in circles', () => () => ({ accelerate: true, left: true })],
    ['only reverses', () => () => ({ accelerate: false, brake: true })],
  ])('ends for one who %s', (_, driver) => {
    const { result, seconds } = take(driver);
    expect(result.isSkipped).toBe(false);
    expect(result.learnt).not.toContain('drift');
    // Some of the time goes on being rescued, which is not counted as driving.
    expect(seconds * 1000).toBeLessThan(2 * SKILLS.length * (PATIENCE.moveOn + PATIENCE.verdict));
  });

  it.each([
    ['early', ({ time }) => time % 512 > 320 && { drift: false }],
    ['unsteered', ({ time }) => time % 2048 < 160 && { drift: time % 2048 < 96, left: false, right: false }],
  ])('tells a drift that is %s, and gives another chance', (miss, fumble) => {
    const { result, misses } = take(
      butWith(
        (sight, { state: { progress } }) =>
          progress.skill === 'drift' && !progress.miss && !progress.done && fumble(sight),
      ),
    );
    expect(misses).toContain(`drift ${miss}`);
    expect(result.learnt).toEqual(SKILLS);
  });

  it('replaces a lasso that misses', () => {
    let isMoved = false;
    const { result, misses } = take(pupil, {
      // The coach is lifted away just as it is thrown.
      watch({ race }) {
        if (isMoved || race.ropes().length === 0) return;
        isMoved = true;
        race.timers.rescue.add(race.karts()[1], { duration: 100 });
      },
    });
    expect(misses).toContain('lasso wide');
    expect(result.learnt).toEqual(SKILLS);
  });

  it('keeps the crates away until their turn, and the coach within a lasso’s range', () => {
    take(pupil, {
      watch({ race, state: { progress } }) {
        if (progress.learnt.includes('lasso')) return;
        const [own, coach] = race.karts().map((kart) => race.Travel[kart].travelled);
        if (coach < own || coach > own + LASSO.range) expect.fail(`The coach is ${coach - own} m ahead`);
        const isEarly = SKILLS.indexOf(progress.skill) < SKILLS.indexOf('crate');
        if (isEarly && !race.crates().every((crate) => isBroken(race, crate))) expect.fail('A crate is out');
      },
    });
  });

  it('waits for longer than a race would for one who does nothing, and can then be skipped', () => {
    const lesson = lessonFor();
    let time = 0;
    while (time < COUNT_IN + TIME_LIMITS.race + 1000) lesson.step([], (time += STEP));
    expect(lesson.state.progress).toMatchObject({ skill: 'steer', miss: undefined, verdict: undefined });
    expect(lesson.result()).toBeUndefined();
    lesson.step([{ step: time / STEP, at: time, player: 0, type: ActionType.retire, value: 1 }], time + STEP);
    expect(lesson.result()).toMatchObject({ isSkipped: true, learnt: [] });
  });

  it('keeps its progress in a snapshot', () => {
    let start;
    const { simulation } = take(pupil, { watch: (lesson) => (start ??= lesson.snapshots.take()) });
    simulation.snapshots.restore(start);
    expect(simulation.state.progress).toEqual(lessonFor().state.progress);
  });
});
