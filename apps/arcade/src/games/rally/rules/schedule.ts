import type { Race } from './race.ts';
import { boostKarts } from './systems/boost-karts.ts';
import { bumpKarts } from './systems/bump-karts.ts';
import { burnFuses } from './systems/burn-fuses.ts';
import { catchSticks } from './systems/catch-sticks.ts';
import { driftKarts } from './systems/drift-karts.ts';
import { driveKarts } from './systems/drive-karts.ts';
import { fadeShields } from './systems/fade-shields.ts';
import { followGround } from './systems/follow-ground.ts';
import { forgetPresses } from './systems/forget-presses.ts';
import { keepKartsIn } from './systems/keep-karts-in.ts';
import { moveKarts } from './systems/move-karts.ts';
import { moveSticks } from './systems/move-sticks.ts';
import { openCrates } from './systems/open-crates.ts';
import { pilotKarts } from './systems/pilot-karts.ts';
import { pullKarts } from './systems/pull-karts.ts';
import { recordGhost } from './systems/record-ghost.ts';
import { rememberPoses } from './systems/remember-poses.ts';
import { rescueKarts } from './systems/rescue-karts.ts';
import { spinKarts } from './systems/spin-karts.ts';
import { spurKarts } from './systems/spur-karts.ts';
import { startRace } from './systems/start-race.ts';
import { steerKarts } from './systems/steer-karts.ts';
import { swingRopes } from './systems/swing-ropes.ts';
import { timeKarts } from './systems/time-karts.ts';
import { towKarts } from './systems/tow-karts.ts';
import { useItems } from './systems/use-items.ts';
import { watchProgress } from './systems/watch-progress.ts';
import { workControls } from './systems/work-controls.ts';

type System = (race: Race) => void;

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
  pullKarts,
  moveKarts,
  bumpKarts,
  keepKartsIn,
  followGround,
  towKarts,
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
  watchProgress,
];
