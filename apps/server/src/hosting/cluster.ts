import { LocalDriver, LocalPresence, type MatchMakerDriver, type Presence } from '@colyseus/core';

/** What a process shares with the others that serve the same rooms. */
export interface Cluster {
  presence: Presence;
  driver: MatchMakerDriver;
  /** False while the others can't be reached. */
  isUp(): boolean;
  /** False also for a while after that, as they list their rooms again. */
  isSettled(): boolean;
  /** Whether a room that is no longer listed went down with its process, in the last few minutes. */
  hasLost(code: string): Promise<boolean>;
  /** Keeps the other processes from running a task meanwhile. */
  exclusively<Result>(task: () => Promise<Result>): Promise<Result>;
  /** Tells the others this process's count of something, for `seconds`. */
  share(key: string, count: number, seconds: number): void;
  /** The sum of theirs. */
  countElsewhere(key: string): Promise<number>;
  close(): void;
}

/** The ids of the processes that are running. Each listens on a channel of its own, which goes with it. */
export async function liveProcesses(presence: Presence) {
  return new Set((await presence.channels('p:*')).map((channel) => channel.slice('p:'.length)));
}

export function standAlone(): Cluster {
  const presence = new LocalPresence();
  return {
    presence,
    driver: new LocalDriver(),
    isUp: () => true,
    isSettled: () => true,
    hasLost: () => Promise.resolve(false),
    exclusively: (task) => task(),
    share() {},
    countElsewhere: () => Promise.resolve(0),
    close: () => presence.shutdown(),
  };
}
