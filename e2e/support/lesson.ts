import { lessonFor, pupil } from '../../apps/arcade/src/games/rally/testing/pupil.ts';
import { takeTheWheel } from './rally.ts';

/** Drives the lesson as it asks. With `work` for the keyboard, the kart accelerates by itself. Create it as the lesson begins. */
export function takeTheLesson(arcade, work?) {
  const twin = lessonFor();
  function createDriver(track) {
    const driver = pupil(track, twin);
    return (sight) => {
      const { accelerate, ...keys } = driver(sight);
      return work ? keys : { ...keys, accelerate };
    };
  }
  const wheel = takeTheWheel(arcade, {}, 1, createDriver, work, twin);
  return { ...wheel, until: (isDone) => wheel.until((race) => isDone(twin.state.progress, race)) };
}
