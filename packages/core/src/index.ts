export { PAUSE, SHOWN, STALL, type Action, type Command } from './replay/action.ts';
export { createSession, type Session, type SessionOptions } from './replay/session.ts';
export type { Simulation } from './replay/simulation.ts';

export { angleDifference, lerpAngle, wrapAngle } from './math/angle.ts';
export { createRandom, type Random } from './math/random.ts';
export { clamp, lerp } from './math/scalar.ts';
export { atan2, cos, sin } from './math/trigonometry.ts';

export { ease, smooth, tween, type Easing, type TweenOptions } from './time/easing.ts';
export { formatClock, formatCountdown, formatTime } from './time/format.ts';
export { createTimers, type TimerEvent, type TimerOptions, type Timers } from './time/timers.ts';

export type { Checkpoint, Course } from './race/course.ts';
export { createRace, type Race, type RaceOptions } from './race/race.ts';
export type { RaceEvent, RaceResult } from './race/racer.ts';

export { efficiencyBonus, quickBonus, streakBonus, timeBonus } from './score/bonuses.ts';
export { ladderValue, type Ladder } from './score/ladder.ts';
export { createLedger, type Ledger, type LedgerOptions, type LedgerState } from './score/ledger.ts';
export { reactionPoints, type ReactionOptions } from './score/reaction.ts';

export type { Positions, Vector } from './world/positions.ts';
export type { SavedTool, Tool, ToolEvent } from './world/tool.ts';
