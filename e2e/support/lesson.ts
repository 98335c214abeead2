import { lessonFor, pupil } from '../../apps/arcade/src/games/rally/testing/pupil.ts';
import { takeTheWheel } from './rally.ts';

/** Does what the lesson asks. Create it as the lesson begins. `work` replaces the keyboard, and gets no accelerator presses. */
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
