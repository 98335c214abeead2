import type { Setup } from '../../../contract.ts';
import { buildTrack } from '../../tracks/build.ts';
import { spotAt } from '../../tracks/course.ts';
import { school } from '../../tracks/school.ts';
import type { Track } from '../../tracks/track.ts';
import { addPilot } from '../pilot/pilot.ts';
import { retire } from '../pilot/take-over.ts';
import { startRally } from '../simulation.ts';
import type { KartEvent, RallyEvent } from '../world/events.ts';
import type { RallyOptions } from '../world/options.ts';
import { courseOf } from '../world/race-world.ts';
import { isRacing, kartOf } from '../world/readouts.ts';
import { judge } from './judge.ts';
import { leadTheWay, supplyItems, turnRound } from './marshal.ts';
import { COACH, createProgress, LEARNER, SEATS, type Lesson } from './state.ts';

/** More than the lesson's patience leaves time for, so no finish ends it. */
const LAPS = 99;
/** The coach drives the same way for everyone. */
const SEED = 1;

/** Metres from the start line: the coach, who has the pole, and the learner. */
const GRID = [14, -6];

/** Its `name` stands on the gantry. */
export function layOutSchool(name: string): Track {
  const track = buildTrack({ ...school, name });
  return { ...track, grid: GRID.map((ahead) => ({ ...spotAt(track, ahead), distance: track.length + ahead })) };
}

/** A race's own driving, round and round the school behind a coach, until every skill has had its turn. */
export function startLesson(setup: Setup<RallyOptions>, track: Track): Lesson {
  const rally = startRally({ ...setup, seats: SEATS, seed: SEED }, () => track);
  const { race } = rally;
  const state = Object.assign(rally.state, { progress: createProgress(), isTaught: false });
  const [kart, coach] = [kartOf(race, LEARNER), kartOf(race, COACH)];
  race.timing.reset({ ...courseOf(track), laps: LAPS });
  // Out of the race, she opens no crates and nobody waits for her.
  retire(race, coach);
  addPilot(race, coach, 'hard');
  race.events.length = 0;
  supplyItems(race, state.progress);

  function teach(events: readonly RallyEvent[]) {
    const own = events.filter((event): event is KartEvent & { kart: number } => 'kart' in event && event.kart === kart);
    race.timers.deadline.remove(kart);
    race.timers.deadline.remove(coach);
    state.isTaught = !judge(race, kart, own, state.progress);
    leadTheWay(race, state.progress);
    supplyItems(race, state.progress);
    turnRound(race, state.progress);
    if (state.isTaught) retire(race, kart);
  }

  return {
    ...rally,
    state,
    step(actions, time) {
      const events = rally.step(actions, time).filter(({ type }) => type !== 'lap');
      if (race.state.time > 0 && isRacing(race, kart)) teach(events);
      return events;
    },
    result() {
      if (!state.result) return undefined;
      // The learner has the podium alone.
      const rows = [{ ...race.entrants[LEARNER], place: 1, time: race.state.time, laps: [] }];
      const races = [{ ...state.result.races[0], rows }];
      return { ...state.result, races, learnt: [...state.progress.learnt], isSkipped: !state.isTaught };
    },
  };
}
