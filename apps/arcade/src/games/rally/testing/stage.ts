import { removeComponent } from 'bitecs';
import { FULL_PRESS, STEP } from '../../contract.ts';
import { nextGateTravel, placeKart } from '../rules/mechanics/kart.ts';
import { retire } from '../rules/pilot/take-over.ts';
import { ActionType } from '../rules/world/controls.ts';
import { spotAt } from '../tracks/course.ts';
import { TRACK_PLANS } from '../tracks/index.ts';
import { keyboardFor, optionsFor } from './drive.ts';
import { gameOn } from './game.ts';

export const TRACKS = TRACK_PLANS.map(({ key }) => key);

/** For tests that are too slow for every track: between them these have every kind of ground. */
export const SAMPLED_TRACKS = process.env.FULL ? TRACKS : ['dune-flats', 'main-street', 'crazy-eight', 'eagles-leap'];

/**
 * A race to arrange by hand, standing at GO unless `atGo` is false. Nobody drives the rivals unless `rivals` is true.
 * It is on `plan`, if there is one.
 * The default track has a level straight from 140 m before its start line to 90 m after, with crates at 60 m.
 */
export function stage(chosen = {}, { seed = 1, atGo = true, rivals = false, rulesVersion, seats, plan } = {}) {
  const options = optionsFor({ mode: 'trial', track: 'main-street', ...chosen });
  const simulation = gameOn(plan).start(options, seed, { rulesVersion, seats });
  const { race } = simulation;
  race.hasItems = true;
  const events = [];
  let waiting = [];
  let steps = 0;

  function step() {
    const time = (steps + 1) * STEP;
    const actions = waiting.map((command) => ({ at: time - STEP, ...command, step: steps }));
    waiting = [];
    steps++;
    events.push(...simulation.step(actions, time).map((event) => ({ ...event, when: race.state.time })));
  }

  const scene = {
    simulation,
    race,
    events,
    you: race.karts()[0],
    send: (...commands) => waiting.push(...commands),
    /** Sets controls: `press({ left: true, drift: false })`. */
    press: (controls, player = 0) => {
      for (const [name, down] of Object.entries(controls))
        scene.send({ player, type: ActionType[name], value: down * FULL_PRESS });
    },
    tap: (name, player = 0) => {
      scene.press({ [name]: true }, player);
      scene.press({ [name]: false }, player);
    },
    /** Runs for a time, and calls `each` after every step. */
    run: (duration, each = () => {}) => {
      for (let left = duration; left > 0; left -= STEP) {
        step();
        each();
      }
    },
    /** Returns how long it took. */
    runUntil: (isDone, limit = 200_000) => {
      for (let spent = 0; spent <= limit; spent += STEP) {
        if (isDone()) return spent;
        step();
      }
      throw new Error(`It had not happened after ${limit} ms`);
    },
    /** Lets a test driver have a player's keys until `isDone`. Returns how long it took. */
    driveUntil: (createDriver, isDone, player = 0) => {
      const look = keyboardFor(simulation, createDriver, player);
      return scene.runUntil(() => isDone() || void scene.send(...look()));
    },
    /** Puts a kart `travelled` metres into the race, turned left by `turn`, with the gates behind it passed. */
    put: (kart, travelled, { offset = 0, speed = 0, turn = 0, passGates = true } = {}) => {
      const spot = spotAt(race.track, travelled, offset);
      placeKart(race, kart, { ...spot, heading: spot.heading + turn }, travelled);
      race.Motion[kart].speed = speed;
      Object.assign(race.Travel[kart], { travelled, milestone: travelled });
      const { Racer } = race.timing;
      while (passGates && nextGateTravel(race, kart) < travelled) {
        Racer.next[kart] = ++Racer.passed[kart] % race.track.gates.length;
        Racer.lap[kart] = 1 + Math.floor(Racer.passed[kart] / race.track.gates.length);
      }
      race.timing.teleport(kart);
    },
    give: (kart, item) => {
      race.ItemSlot[kart].item = item;
      race.timers.roll.remove(kart);
    },
    seen: (type, kart?) => events.filter((event) => event.type === type && (kart ?? event.kart) === event.kart),
  };

  if (!rivals) for (const kart of race.piloted()) removeComponent(race.world, kart, race.Pilot);
  if (!atGo) return scene;
  scene.runUntil(() => race.state.time === 0);
  // So that a test's first press earns no start boost.
  for (const kart of race.karts()) race.Input[kart].revvedAt = 0;
  return scene;
}

/** Flat out at a Mustang's top speed. `stay` runs on an endless road, by putting the kart back after every step. */
export function cruising(chosen = {}, { rulesVersion, ...place } = {}) {
  const scene = stage(chosen, { rulesVersion });
  const { race, you } = scene;
  scene.put(you, -60, { speed: 28, ...place });
  scene.press({ accelerate: true });
  function stay(duration, each = () => {}) {
    const [x, z] = [race.Pose.x[you], race.Pose.z[you]];
    scene.run(duration, () => {
      [race.Pose.x[you], race.Pose.z[you]] = [x, z];
      each();
    });
  }
  return { ...scene, stay, speed: () => race.Motion[you].speed };
}

/** Karts coast to the line from these distances short of it, side by side. The rest retire. */
export function photoFinish(gaps) {
  const scene = stage({ mode: 'race' });
  const { race } = scene;
  race.karts().forEach((kart, index) => {
    if (index >= gaps.length) return retire(race, kart);
    scene.put(kart, 3 * race.track.length - gaps[index], { speed: 25, offset: 4 * index - 4 });
  });
  scene.runUntil(() => scene.simulation.result());
  return { ...scene, outcome: scene.simulation.result().races[0] };
}
