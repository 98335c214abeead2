import type { Race } from '../../rules/race.ts';
import { poseOf, setPose } from '../../rules/pose.ts';

/** Notes how a time trial stands, and returns what puts it back there, any number of times. */
export function bookmark(race: Race): () => void {
  const [kart] = race.karts;
  const { time, Input, Motion, Drift, Boost, Progress, Ground } = race;
  const tools = [race.board, race.spurs, race.kicks, ...Object.values(race.timers)];
  const saves = tools.map((tool) => tool.save());
  const components: object[][] = [Motion, Drift, Boost, Progress, Ground];
  const rows = components.map((component) => ({ ...component[kart] }));
  const input = { ...Input[kart], held: { ...Input[kart].held } };
  const pose = poseOf(race.Pose, kart);
  return () => {
    race.time = time;
    // A kart that reached the line was given a computer driver.
    race.Pilot.length = 0;
    tools.forEach((tool, index) => tool.restore(saves[index]));
    components.forEach((component, index) => (component[kart] = { ...rows[index] }));
    Input[kart] = { ...input, held: { ...input.held }, pressed: { ...Input[kart].pressed } };
    setPose(race.Pose, kart, pose);
  };
}
