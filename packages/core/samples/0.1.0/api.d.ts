// The declarations that 0.1.0 shipped, in one file and without comments. They are never edited.
import type { World } from 'bitecs';

export declare function wrapAngle(angle: number): number;
export declare function angleDifference(from: number, to: number): number;
export declare function lerpAngle(from: number, to: number, fraction: number): number;
export interface Random {
    float(): number;
    between(min: number, max: number): number;
    int(min: number, max: number): number;
    chance(probability: number): boolean;
    pick<Item>(items: readonly Item[]): Item;
    shuffle<Item>(items: readonly Item[]): Item[];
    save(): number[];
    restore(saved: readonly number[]): void;
}
export declare function createRandom(seed: number, stream?: string | number): Random;
export declare function clamp(value: number, min: number, max: number): number;
export declare function lerp(from: number, to: number, fraction: number): number;
export declare function sin(angle: number): number;
export declare function cos(angle: number): number;
export declare function atan2(y: number, x: number): number;
export interface BlinkOptions {
    duration: number;
    warning?: number;
    startRate?: number;
    endRate?: number;
}
export interface Blink extends Required<BlinkOptions> {
    visible: number;
    remaining: number;
    phase: number;
}
export type BlinkEvent = ToolEvent<'warning' | 'expired'>;
export interface Blinks extends Tool<BlinkEvent> {
    readonly Blink: Columns<Blink>;
    add(entity: number, options: BlinkOptions): void;
    refill(entity: number, duration?: number): void;
}
export declare function createBlinks(world: World): Blinks;
export interface CooldownOptions {
    duration: number;
    charges?: number;
    empty?: boolean;
}
export interface Cooldown {
    fill: number;
    charges: number;
    maxCharges: number;
    speed: number;
    duration: number;
    remaining: number;
}
export type CooldownEvent = ToolEvent<'ready'>;
export interface Cooldowns extends Tool<CooldownEvent> {
    readonly Cooldown: Columns<Cooldown>;
    add(entity: number, options: CooldownOptions): void;
    use(entity: number): boolean;
    setSpeed(entity: number, speed: number): void;
}
export declare function createCooldowns(world: World): Cooldowns;
export interface EmitterOptions {
    rate: number;
    cap?: number;
}
export interface Emitter extends Required<EmitterOptions> {
    interval: number;
    weight: number;
    remaining: number;
    surplus: number;
}
export type EmitterEvent = RepeatedEvent<'particle'> & {
    weight: number;
};
export interface Emitters extends Tool<EmitterEvent> {
    readonly Emitter: Columns<Emitter>;
    add(entity: number, options: EmitterOptions): void;
    setRate(entity: number, rate: number): void;
}
export declare function createEmitters(world: World): Emitters;
export interface FireRateOptions {
    interval: number;
}
export interface FireRate extends FireRateOptions {
    remaining: number;
    held: number;
}
export type FireRateEvent = RepeatedEvent<'shot'>;
export interface FireRates extends Tool<FireRateEvent> {
    readonly FireRate: Columns<FireRate>;
    add(entity: number, options: FireRateOptions): void;
    press(entity: number): void;
    release(entity: number): void;
}
export declare function createFireRates(world: World): FireRates;
export interface FuseOptions {
    duration: number;
    grace?: number;
}
export interface Fuse {
    remaining: number;
    duration: number;
    held: number;
    stopped: number;
    grace: number;
}
export type FuseEvent = ToolEvent<'blast'> & {
    held: boolean;
};
export interface Fuses extends Tool<FuseEvent> {
    readonly Fuse: Columns<Fuse>;
    add(entity: number, options: FuseOptions): void;
    throw(entity: number): boolean;
    catch(entity: number): boolean;
}
export declare function createFuses(world: World): Fuses;
export declare const GrapplePhase: {
    readonly idle: 0;
    readonly flying: 1;
    readonly pulling: 2;
    readonly returning: 3;
};
export interface GrappleOptions {
    speed?: number;
    range?: number;
    pullSpeed?: number;
    returnSpeed?: number;
    radius?: number;
}
export interface Grapple extends Required<GrappleOptions> {
    phase: number;
    length: number;
    hook: Readonly<Required<Vector>>;
    target: number;
    homing: number;
    direction: Readonly<Required<Vector>>;
    ownerAt: Readonly<Required<Vector>>;
    targetAt: Readonly<Required<Vector>>;
}
export type GrappleEvent = (ToolEvent<'hit' | 'arrived'> & {
    target: number;
}) | ToolEvent<'missed' | 'released' | 'returned'>;
export interface Grapples extends Tool<GrappleEvent> {
    readonly Grapple: Columns<Grapple>;
    add(entity: number, options?: GrappleOptions): void;
    fire(entity: number, aim: {
        target?: number;
        direction?: Vector;
    }): boolean;
    release(entity: number): void;
}
interface GrapplesOptions {
    position: Positions;
    moveOwner?: boolean;
}
export declare function createGrapples(world: World, { position, moveOwner }: GrapplesOptions): Grapples;
export interface HoldOptions {
    duration: number;
    drain?: number;
}
export interface Hold extends Required<HoldOptions> {
    fill: number;
    held: number;
    remaining: number;
}
export type HoldEvent = ToolEvent<'completed'>;
export interface Holds extends Tool<HoldEvent> {
    readonly Hold: Columns<Hold>;
    add(entity: number, options: HoldOptions): void;
    press(entity: number): void;
    release(entity: number): void;
}
export declare function createHolds(world: World): Holds;
export interface StunOptions {
    duration: number;
    falloff?: number;
    shortest?: number;
    immunity?: number;
    resetAfter?: number;
}
export interface Stun extends Required<StunOptions> {
    remaining: number;
    immune: number;
    next: number;
    untilReset: number;
}
export type StunEvent = ToolEvent<'stunned' | 'freed' | 'recovered' | 'vulnerable'>;
export interface Stuns extends Tool<StunEvent> {
    readonly Stun: Columns<Stun>;
    add(entity: number, options: StunOptions): void;
    hit(entity: number): 'stunned' | 'freed' | 'immune';
}
export declare function createStuns(world: World): Stuns;
export interface AwardOptions {
    coins?: number;
    flight?: number;
    stagger?: number;
}
export interface Coin {
    id: number;
    amount: number;
    remaining: number;
    flight: number;
    progress: number;
}
export interface Wallet {
    balance: number;
    shown: number;
    coins: readonly Coin[];
    minted: number;
}
export type WalletEvent = ToolEvent<'landed'> & {
    coin: number;
    amount: number;
};
export interface Wallets extends Tool<WalletEvent> {
    readonly Wallet: Columns<Wallet>;
    add(entity: number, options?: {
        balance?: number;
    }): void;
    award(entity: number, amount: number, options?: AwardOptions): void;
    spend(entity: number, amount: number): boolean;
}
export declare function createWallets(world: World): Wallets;
export interface Checkpoint extends Vector {
    radius?: number;
    direction?: Vector;
}
export interface Course {
    checkpoints: readonly Checkpoint[];
    laps?: number;
    radius?: number;
}
export declare function encodeGhost({ times, channels }: Ghost): Uint8Array<ArrayBuffer>;
export declare function decodeGhost<Name extends string = string>(bytes: Uint8Array): Ghost<Name>;
export interface GhostOptions<Name extends string> {
    channels: Record<Name, GhostChannel & {
        source: Record<number, number>;
    }>;
    interval?: number;
}
export interface Recording {
    elapsed: number;
    taken: number;
    samples: readonly number[][];
    step: number;
    from: readonly number[];
    to: readonly number[];
    pose: readonly number[];
}
export interface GhostRecorders<Name extends string = string> extends Tool<never> {
    readonly Recording: Columns<Recording>;
    add(entity: number): void;
    teleport(entity: number): void;
    finish(entity: number, time?: number): Ghost<Name>;
}
export declare function createGhostRecorders<Name extends string>(world: World, { channels, interval }: GhostOptions<Name>): GhostRecorders<Name>;
interface GhostChannel {
    precision: number;
    angle?: boolean;
}
export interface Ghost<Name extends string = string> {
    duration: number;
    times: number[];
    channels: Record<Name, {
        precision: number;
        angle: boolean;
        samples: number[];
    }>;
}
export declare function ghostPose<Name extends string>({ times, channels }: Ghost<Name>, elapsed: number, pose?: Record<Name, number>): Record<Name, number>;
export interface RaceOptions extends Course {
    position: Positions;
}
export interface Race extends Tool<RaceEvent> {
    readonly Racer: Columns<Racer>;
    add(entity: number, options?: {
        nickname?: string;
        vehicle?: string;
    }): void;
    start(entity?: number): void;
    teleport(entity: number): void;
    retire(entity: number): void;
    standings(): number[];
    results(): RaceResult[] | undefined;
    reset(course?: Course): void;
}
export declare function createRace(world: World, { position, ...course }: RaceOptions): Race;
export interface Racer {
    nickname: string;
    vehicle: string;
    started: number;
    finished: number;
    retired: number;
    startTime: number;
    time: number;
    lap: number;
    lapStart: number;
    lapTime: number;
    bestLap: number;
    next: number;
    passed: number;
    distance: number;
    place: number;
    splits: readonly number[];
    lapEnds: readonly number[];
    x: number;
    y: number;
    z: number;
}
export type RaceEvent = (ToolEvent<'checkpoint'> & {
    time: number;
    checkpoint: number;
}) | (ToolEvent<'lap'> & {
    time: number;
    lap: number;
    lapTime: number;
}) | (ToolEvent<'finish'> & {
    time: number;
});
export interface RaceResult {
    entity: number;
    place: number;
    nickname: string;
    time?: number;
    vehicle?: string;
}
export declare function encodeActions(actions: readonly Action[], step?: number): Uint8Array<ArrayBuffer>;
export declare function decodeActions(bytes: Uint8Array): Action[];
export interface Command {
    readonly player: number;
    readonly type: number;
    readonly value: number;
}
export interface Action extends Command {
    readonly step: number;
    readonly at: number;
}
export declare const PAUSE = -1;
export declare const SHOWN = -2;
export declare const STALL = -3;
export interface Rules<Options = unknown, Sim extends Simulation = Simulation> {
    id: string;
    rulesVersion: number;
    step?: number;
    start(options: Options, seed: number): Sim;
}
export interface Run<Options = unknown, Result = unknown> {
    format: number;
    game: string;
    rulesVersion: number;
    options: Options;
    seed: number;
    actions: readonly Action[];
    steps: number;
    result: Result;
}
interface Played<Result> {
    actions: readonly Action[];
    steps: number;
    result: Result | undefined;
    step?: number;
}
export declare function recordRun<Options, Result>(rules: Rules<Options>, options: Options, seed: number, { actions, steps, result, step }: Played<Result>): Run<Options, Result>;
export declare function replay<Options, Sim extends Simulation>(rules: Rules<Options, Sim>, run: Run<Options>): {
    simulation: Sim;
    events: ReturnType<Sim["step"]>[number][];
    steps: number;
    result: ReturnType<Sim['result']>;
};
export interface SessionOptions {
    step?: number;
    maxGap?: number;
    actions?: readonly Action[];
}
export interface Session<Event, Result = unknown> {
    frame(now: number): Event[];
    send(command: Command, stamp: number): void;
    pause(stamp: number, reason?: number): void;
    resume(stamp: number): void;
    setSpeed(speed: number): void;
    skipTo(steps: number): Event[];
    readonly actions: readonly Action[];
    readonly steps: number;
    readonly time: number;
    readonly alpha: number;
    readonly paused: boolean;
    readonly step: number;
    readonly result: Result | undefined;
}
export declare function createSession<Event, Result = unknown>(simulation: Simulation<Event, Result>, options?: SessionOptions): Session<Event, Result>;
export interface Simulation<Event = unknown, Result = unknown> {
    step(actions: readonly Action[], time: number): readonly Event[];
    result(): Result | undefined;
}
export interface Verdict {
    status: 'confirmed' | 'differs' | 'never-ends' | 'other-rules' | 'invalid';
    message: string;
    result?: unknown;
}
export declare function verify<Options>(rules: Rules<Options>, data: unknown, { maxSteps }?: {
    maxSteps?: number | undefined;
}): Verdict;
export declare function verifyInSlices<Options>(rules: Rules<Options>, data: unknown, { maxSteps, sliceSteps }?: {
    maxSteps?: number | undefined;
    sliceSteps?: number | undefined;
}): Generator<number, Verdict, void>;
export interface Achievement<Stat extends string = string> {
    id: string;
    needs: {
        readonly [Name in Stat]?: {
            atLeast?: number;
            atMost?: number;
        };
    };
}
type Stats = Readonly<Record<string, number | undefined>>;
export declare function achievementProgress({ id, needs }: Achievement, stats: Stats): number;
export declare function newAchievements<Declared extends Achievement>(achievements: readonly Declared[], stats: Stats, unlocked?: Iterable<string>): Declared[];
export declare function streakBonus(before: number, { each, most }: {
    each: number;
    most?: number;
}): number;
export declare function quickBonus(elapsed: number, { points, lossPerSecond }: {
    points: number;
    lossPerSecond: number;
}): number;
export declare function timeBonus(elapsed: number, { par, under, over }: {
    par: number;
    under: number;
    over?: number;
}): number;
export declare function efficiencyBonus(moves: number, { par, points }: {
    par: number;
    points: number;
}): number;
export interface Ladder {
    start: number;
    stages: readonly {
        by: number;
        until: number;
    }[];
}
export declare function ladderValue(level: number, { start, stages }: Ladder): number;
export interface LeaderboardEntry {
    id: string;
    score: number;
    date?: number;
}
export interface LeaderboardData<Entry extends LeaderboardEntry = LeaderboardEntry> {
    wins: 'highest' | 'lowest';
    size?: number;
    positiveOnly?: boolean;
    entries?: readonly Entry[];
}
export interface Leaderboard<Entry extends LeaderboardEntry = LeaderboardEntry> extends Readonly<Required<LeaderboardData<Entry>>> {
    submit(entry: Entry): {
        rank: number | undefined;
        record: boolean;
    };
    rankOf(score: number): number;
    merge(other: LeaderboardData<Entry>): void;
}
export declare function createLeaderboard<Entry extends LeaderboardEntry = LeaderboardEntry>(data: LeaderboardData<Entry>): Leaderboard<Entry>;
export interface SavedLedger<Line extends string = string> {
    readonly lines: Readonly<Record<Line, number>>;
    readonly streak: number;
    readonly bestStreak: number;
}
export interface Ledger<Line extends string = string> extends SavedLedger<Line> {
    readonly total: number;
    add(line: Line, points: number): number;
    multiply(line: Line, factor: number): number;
    extendStreak(): number;
    endStreak(): void;
    save(): SavedLedger<Line>;
    restore(saved: SavedLedger): void;
}
export interface LedgerOptions<Line extends string> {
    lines: readonly Line[];
    floor?: number;
}
export declare function createLedger<const Line extends string>({ lines, floor }: LedgerOptions<Line>): Ledger<Line>;
export interface ReactionOptions {
    window: number;
    bands: number;
    points: number;
    loss: number;
    least?: number;
}
export declare function reactionPoints(elapsed: number, { window, bands, points, loss, least }: ReactionOptions): number;
export interface Clock {
    delta: number;
    time: number;
    frozen: number;
    slowed: number;
    slowSpeed: number;
    paused: number;
}
export type ClockEvent = ToolEvent<'unfrozen' | 'unslowed'>;
export interface Clocks extends Tool<ClockEvent> {
    readonly Clock: Columns<Clock>;
    add(entity: number): void;
    freeze(entity: number, duration: number): void;
    slow(entity: number, speed: number, duration: number): void;
    pause(entity: number): void;
    resume(entity: number): void;
}
export declare function createClocks(world: World): Clocks;
export type Easing = (progress: number) => number;
export declare const ease: {
    linear: (progress: number) => number;
    inQuad: Easing;
    outQuad: (progress: number) => number;
    inOutQuad: (progress: number) => number;
    inCubic: Easing;
    outCubic: (progress: number) => number;
    inOutCubic: (progress: number) => number;
    inSine: Easing;
    outSine: (progress: number) => number;
    inOutSine: (progress: number) => number;
    inBack: Easing;
    outBack: (progress: number) => number;
    outElastic: (progress: number) => number;
    outBounce(this: void, progress: number): number;
};
export interface TweenOptions {
    duration: number;
    from?: number;
    to?: number;
    delay?: number;
    ease?: Easing;
}
export declare function tween(elapsed: number, options: TweenOptions): number;
export declare function smooth(value: number, target: number, halfLife: number, dt: number): number;
export declare function formatTime(time: number): string;
export declare function formatClock(time: number): string;
export declare function formatCountdown(time: number): string;
export declare function localDate(now: number, timeZone?: string): string;
export declare function timeToMidnight(now: number, timeZone?: string): number;
export interface TimerOptions {
    duration: number;
    repeat?: boolean;
    elapsed?: number;
}
export interface Timer {
    remaining: number;
    duration: number;
    repeat: number;
}
export type TimerEvent = RepeatedEvent<'fired'>;
export interface Timers extends Tool<TimerEvent> {
    readonly Timer: Columns<Timer>;
    add(entity: number, options: TimerOptions): void;
}
export declare function createTimers(world: World): Timers;
export interface ViewClock {
    update(dt: number): number;
    readonly time: number;
    readonly speed: number;
    freeze(duration: number): void;
    slow(speed: number, duration: number): void;
}
export declare function createViewClock(): ViewClock;
export interface Positions {
    x: Record<number, number>;
    y: Record<number, number>;
    z?: Record<number, number>;
}
export interface Vector {
    x: number;
    y: number;
    z?: number;
}
export interface ToolEvent<Type extends string = string> {
    type: Type;
    entity: number;
    age: number;
}
interface RepeatedEvent<Type extends string = string> extends ToolEvent<Type> {
    count: number;
    interval: number;
}
export type Columns<Row> = {
    readonly [Field in keyof Row]: Row[Field][];
};
export interface SavedTool {
    rows: [entity: number, row: object, unreported: object[]][];
    time: number;
    carry: number;
}
export interface Tool<Event> {
    update(dt: number): readonly Event[];
    has(entity: number): boolean;
    remove(entity: number): void;
    save(): SavedTool;
    restore(saved: SavedTool, ids?: ReadonlyMap<number, number>): void;
}

export {};
