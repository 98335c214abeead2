import type { Play } from '../../games/presentation.ts';
import type { Control } from '../../input/control.ts';
import type { Feed } from '../../play/feed.ts';
import type { Earnings } from '../../profile/results.ts';
import type { PlayerRun } from '../../runs/run.ts';
import type { Finished } from '../boards/outbox/queue.ts';

/** All that the game loop needs of one go at a game, wherever its rules are run. */
export interface Playable {
  /** The game's id in the history and among the stored runs. */
  readonly id: string;
  readonly play: Play;
  readonly feed: Feed;
  /** Bound to the controllers of the people at this screen. */
  readonly controls: readonly Control[];
}

export interface Outcome {
  result: object;
  /** Neither is there for a game that was only watched. */
  run?: PlayerRun;
  earnings?: Earnings;
  /** For the shared boards. */
  finished?: Finished;
}
