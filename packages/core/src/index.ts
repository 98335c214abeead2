export { createClocks, type Clock, type ClockEvent, type Clocks } from './time/clocks.ts';
export { cubicBezier, steps } from './time/css-easing.ts';
export { ease, smooth, tween, type Easing, type TweenOptions } from './time/easing.ts';
export { formatClock, formatCountdown, formatTime } from './time/format.ts';
export { localDate, timeToMidnight } from './time/midnight.ts';
export { createNamedTimers, type NamedTimer, type NamedTimerEvent, type NamedTimers } from './time/named-timers.ts';
export { createRateLimit } from './time/rate-limit.ts';
export { createTimeScales, type TimeScale, type TimeScales, type TimeScalesOptions } from './time/time-scales.ts';
export { createTimers, type Timer, type TimerEvent, type TimerOptions, type Timers } from './time/timers.ts';
export {
  createTweens,
  type Tween,
  type TweenEvent,
  type TweenPlan,
  type Tweens,
  type TweensOptions,
} from './time/tweens.ts';
export { createViewClock, type ViewClock } from './time/view-clock.ts';

export { createBlinks, type Blink, type BlinkEvent, type BlinkOptions, type Blinks } from './mechanics/blinks.ts';
export {
  createCooldowns,
  type Cooldown,
  type CooldownEvent,
  type CooldownOptions,
  type Cooldowns,
} from './mechanics/cooldowns.ts';
export {
  createEffects,
  type ApplyOptions,
  type Effect,
  type EffectEvent,
  type EffectKind,
  type Effects,
} from './mechanics/effects.ts';
export {
  createEmitters,
  type Emitter,
  type EmitterEvent,
  type EmitterOptions,
  type Emitters,
} from './mechanics/emitters.ts';
export {
  createFireRates,
  type FireRate,
  type FireRateEvent,
  type FireRateOptions,
  type FireRates,
} from './mechanics/fire-rates.ts';
export { createFuses, type Fuse, type FuseEvent, type FuseOptions, type Fuses } from './mechanics/fuses.ts';
export { GrapplePhase, type Grapple, type GrappleEvent, type GrappleOptions } from './mechanics/grapple-motion.ts';
export { createGrapples, type Grapples } from './mechanics/grapples.ts';
export { createHolds, type Hold, type HoldEvent, type HoldOptions, type Holds } from './mechanics/holds.ts';
export {
  createInputBuffers,
  type InputBuffer,
  type InputBufferEvent,
  type InputBufferOptions,
  type InputBuffers,
} from './mechanics/input-buffers.ts';
export type { ScriptStep } from './mechanics/script.ts';
export {
  createSequences,
  type Sequence,
  type SequenceEvent,
  type SequenceOptions,
  type Sequences,
} from './mechanics/sequences.ts';
export { createStuns, type Stun, type StunEvent, type StunOptions, type Stuns } from './mechanics/stuns.ts';
export {
  createWallets,
  type AwardOptions,
  type Coin,
  type Wallet,
  type WalletEvent,
  type Wallets,
} from './mechanics/wallets.ts';

export type { Checkpoint, Course } from './race/course.ts';
export { decodeGhost, encodeGhost } from './race/ghost-bytes.ts';
export {
  createGhostRecorders,
  type GhostOptions,
  type GhostRecorders,
  type Recording,
} from './race/ghost-recorders.ts';
export { ghostPose, type Ghost } from './race/ghost.ts';
export { createRace, type Race, type RaceOptions } from './race/race.ts';
export type { RaceEvent, RaceResult, Racer } from './race/racer.ts';

export { achievementProgress, newAchievements, type Achievement } from './score/achievements.ts';
export { efficiencyBonus, quickBonus, streakBonus, timeBonus } from './score/bonuses.ts';
export { ladderValue, type Ladder } from './score/ladder.ts';
export {
  createLeaderboard,
  type Leaderboard,
  type LeaderboardData,
  type LeaderboardEntry,
} from './score/leaderboard.ts';
export { createLedger, type Ledger, type LedgerOptions, type SavedLedger } from './score/ledger.ts';
export { reactionPoints, type ReactionOptions } from './score/reaction.ts';

export { decodeActions, encodeActions } from './replay/action-bytes.ts';
export { PAUSE, SHOWN, STALL, type Action, type Command } from './replay/action.ts';
export {
  continueRun,
  recordRun,
  recordUnfinishedRun,
  replay,
  type Rules,
  type Run,
  type UnfinishedRun,
} from './replay/run.ts';
export { firstDifference } from './replay/canonical-json.ts';
export { loadGame, saveGame } from './replay/save.ts';
export { loadRun, saveRun } from './replay/saved-run.ts';
export { createSession, type Session, type SessionOptions } from './replay/session.ts';
export type { Simulation } from './replay/simulation.ts';
export { syncTest, type SyncTestOptions } from './replay/sync-test.ts';
export { createTimeline, type Timeline, type TimelineOptions } from './replay/timeline.ts';
export { verify, verifyInSlices, type Verdict } from './replay/verify.ts';

export type { Snapshots } from './snapshot/snapshots.ts';
export { createSnapshots, type SnapshotOptions, type WorldSnapshot } from './snapshot/world-snapshots.ts';

export { checkTool } from './law/check-tool.ts';
export type { ToolScenario } from './law/play.ts';

export { createAuthority, type Authority, type AuthorityOptions, type Connection } from './rollback/authority.ts';
export type { FrameEvents } from './rollback/event-tracker.ts';
export { decodeMessage, encodeMessage, type Message, type RefusalReason } from './rollback/messages.ts';
export {
  createPredictingSession,
  type PredictingSessionOptions,
  type PredictingSession,
} from './rollback/predicting-session.ts';

export { angleDifference, lerpAngle, wrapAngle } from './math/angle.ts';
export { createRandom, type Random } from './math/random.ts';
export { clamp, lerp } from './math/scalar.ts';
export { atan2, cos, sin } from './math/trigonometry.ts';

export { entitiesWith } from './world/entities-with.ts';
export type { Positions, Vector } from './world/positions.ts';
export { createToolSet, type ToolSet, type ToolSetEvent } from './world/tool-set.ts';
export { createStore } from './world/store.ts';
export type { Store, StoreOptions } from './world/store-types.ts';
export type { Columns, SavedTool, Tool, ToolEvent } from './world/tool.ts';
