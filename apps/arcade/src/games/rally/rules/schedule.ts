import { boostKarts } from './systems/driving/boost-karts.ts';
import { buildSlipstreams } from './systems/driving/build-slipstreams.ts';
import { bumpKarts } from './systems/driving/bump-karts.ts';
import { driftKarts } from './systems/driving/drift-karts.ts';
import { driveKarts } from './systems/driving/drive-karts.ts';
import { followGround } from './systems/driving/follow-ground.ts';
import { keepKartsIn } from './systems/driving/keep-karts-in.ts';
import { moveKarts } from './systems/driving/move-karts.ts';
import { rescueKarts } from './systems/driving/rescue-karts.ts';
import { spurKarts } from './systems/driving/spur-karts.ts';
import { steerKarts } from './systems/driving/steer-karts.ts';
import { strikeKarts } from './systems/driving/strike-karts.ts';
import { forgetPresses } from './systems/input/forget-presses.ts';
import { pilotKarts } from './systems/input/pilot-karts.ts';
import { workControls } from './systems/input/work-controls.ts';
import { burnFuses } from './systems/items/burn-fuses.ts';
import { catchSticks } from './systems/items/catch-sticks.ts';
import { fadeShields } from './systems/items/fade-shields.ts';
import { moveSticks } from './systems/items/move-sticks.ts';
import { openCrates } from './systems/items/open-crates.ts';
import { reelInLassos } from './systems/items/reel-in-lassos.ts';
import { spinKarts } from './systems/items/spin-karts.ts';
import { swingRopes } from './systems/items/swing-ropes.ts';
import { useItems } from './systems/items/use-items.ts';
import { measureTravel } from './systems/race/measure-travel.ts';
import { recordGhost } from './systems/race/record-ghost.ts';
import { rememberPoses } from './systems/race/remember-poses.ts';
import { startRace } from './systems/race/start-race.ts';
import { timeKarts } from './systems/race/time-karts.ts';
import type { RaceWorld } from './world/race-world.ts';

type System = (race: RaceWorld) => void;

/** While the grid waits, with the race clock stopped. */
export const WAITING: readonly System[] = [workControls, forgetPresses];

/** Up to and including the step that ends at GO. */
export const ON_THE_GRID: readonly System[] = [
  pilotKarts,
  workControls,
  timeKarts,
  startRace,
  recordGhost,
  forgetPresses,
];

export const UNDER_WAY: readonly System[] = [
  // What the drivers want.
  rememberPoses,
  pilotKarts,
  rescueKarts,
  workControls,
  boostKarts,
  driftKarts,
  spurKarts,
  useItems,
  forgetPresses,
  // What the karts do.
  steerKarts,
  driveKarts,
  reelInLassos,
  moveKarts,
  bumpKarts,
  strikeKarts,
  keepKartsIn,
  followGround,
  buildSlipstreams,
  // What the items do.
  spinKarts,
  fadeShields,
  openCrates,
  swingRopes,
  moveSticks,
  catchSticks,
  burnFuses,
  // How the race stands.
  timeKarts,
  recordGhost,
  measureTravel,
];

/** These have nothing to do without crates or a second kart. */
const OF_RIVALRY: readonly System[] = [
  useItems,
  reelInLassos,
  bumpKarts,
  buildSlipstreams,
  fadeShields,
  openCrates,
  swingRopes,
  moveSticks,
  catchSticks,
  burnFuses,
];

/** A server replays every time trial that it is sent, and a page every ghost. */
export const ON_TRIAL = UNDER_WAY.filter((system) => !OF_RIVALRY.includes(system));
