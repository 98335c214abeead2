import { layOutSchool, startLesson } from '../rules/lesson/index.ts';
import { RULES_VERSION } from '../rules/world/versions.ts';
import { DRIVERS, optionsFor } from './drive.ts';

/** How long a new task takes to read. */
const READING = 2000; // ms

const school = layOutSchool('School');

export const lessonFor = (kart = 'mustang') =>
  startLesson({ options: optionsFor({ kart }), seats: [], seed: 0, rulesVersion: RULES_VERSION }, school);

/** A good driver who does only what the lesson asks, once they have read it. */
export function pupil(track, lesson) {
  const [plain, drifter] = [DRIVERS.plain(track), DRIVERS.drifter(track)];
  let isDrifting = false;
  return (sight) => {
    const { skill, verdict, trying } = lesson.state.progress;
    const asked = !verdict && trying > READING ? skill : undefined;
    const drifted = drifter(sight);
    // Never from the middle of a bend.
    if (!drifted.drift) isDrifting = asked === 'drift';
    const keys = isDrifting ? drifted : plain(sight);
    return { ...keys, spur: asked === 'spur', item: asked === 'lasso' && keys.item };
  };
}
