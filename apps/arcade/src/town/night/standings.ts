import { ease, smooth, tween } from '@sundown/core';
import { type Pose, POSES } from '../../art/cast/poses.ts';
import { isOnBeat } from '../../stage/beat.ts';
import { prefersReducedMotion } from '../../stage/motion.ts';
import { CHIP, TALLEST_STACK } from './chips.ts';
import { type Figure, leadersOf, type PlaySound } from './figures.ts';
import { STAGE_POSES } from '../../art/cast/stage-poses.ts';

/** Milliseconds from a change of points until the stacks have grown to them. */
const COUNTING = 1500;
/** How long they go on cheering or fuming after that, and between two ticks of the count. */
const AFTERMATH = 2200;
const TICK = 100;
/** Metres to which the stacks settle, so that the leader's has room to grow again. */
const SETTLED = 2.6;

const scaleFor = (figures: readonly Figure[], tallest: number) =>
  Math.min(CHIP, tallest / Math.max(1, ...figures.map(({ points }) => points)));

/** How high each stands, and how they take a change of points. */
export function createStandings(play: PlaySound) {
  let [before, now]: (readonly Figure[])[] = [[], []];
  let age = Infinity;
  /** Metres for each point. */
  let scale: number | undefined;

  const earlier = (figure: Figure) => before.find(({ id }) => id === figure.id) ?? figure;
  const counted = () => (prefersReducedMotion() ? 1 : tween(age, { duration: COUNTING, ease: ease.inOutSine }));
  const pointsOf = (figure: Figure) => earlier(figure).points + (figure.points - earlier(figure).points) * counted();

  /** Those ahead of the rest. The mark moves only once the count is over. */
  function leaders(): Figure[] {
    const ranked = counted() < 1 ? now.map(earlier) : now;
    const best = leadersOf(ranked);
    return best.length < now.length ? now.filter((_, seat) => best.includes(ranked[seat])) : [];
  }

  return {
    leaders,
    isCounting: () => age < COUNTING,
    show(figures: readonly Figure[]) {
      const hasChanged = figures.some(({ id, points }) => now.some((old) => old.id === id && old.points !== points));
      if (hasChanged) [before, age] = [now.map((figure) => ({ ...figure, points: pointsOf(figure) })), 0];
      now = figures;
    },
    heightOf: (figure: Figure) => CHIP + Math.max(0, pointsOf(figure)) * (scale ?? 0),
    poseOf(figure: Figure): Pose {
      const { points, place } = earlier(figure);
      // Where all were level, nobody had a place to lose.
      const isOvertaken = figure.place > place && leadersOf(before).length < before.length;
      if (age < COUNTING + AFTERMATH) {
        if (isOvertaken && age > COUNTING * 0.7) return STAGE_POSES.fume;
        return figure.points > points ? POSES.cheer : POSES.sulk;
      }
      return leaders().includes(figure) ? STAGE_POSES.proud : POSES.idle;
    },
    update(elapsed: number) {
      const wasCounting = age < COUNTING;
      age += elapsed;
      if (age < COUNTING && isOnBeat(TICK, age, elapsed)) play('tally', { rate: 1 + age / COUNTING / 2 });
      if (wasCounting && age >= COUNTING) play('star');
      // They settle only afterwards, since a stack that sank during the count would look like a loss.
      const settled = scaleFor(now, SETTLED);
      if (scale === undefined || prefersReducedMotion()) scale = settled;
      else if (age > COUNTING + AFTERMATH) scale = smooth(scale, settled, 900, elapsed);
      scale = Math.min(
        scale,
        scaleFor(
          now.map((figure) => ({ ...figure, points: pointsOf(figure) })),
          TALLEST_STACK - CHIP,
        ),
      );
    },
  };
}
