import { finite, nonNegative, positive, whole } from '../check.ts';

export interface ReactionOptions {
  /** The time allowed. */
  window: number;
  /** Into how many equal bands the window is cut. */
  bands: number;
  /** The points in the first band. */
  points: number;
  /** What each later band loses. */
  loss: number;
  /** The least that a reaction inside the window scores: 0 by default. */
  least?: number;
}

/** The points for reacting after `elapsed`. Before the cue, and from the window's end on, they are 0. */
export function reactionPoints(elapsed: number, { window, bands, points, loss, least = 0 }: ReactionOptions): number {
  // Multiplying first keeps the edges of the bands exact.
  const band = Math.floor((finite('elapsed', elapsed) * whole('bands', bands, 1)) / positive('window', window));
  const earned = Math.max(finite('points', points) - nonNegative('loss', loss) * band, finite('least', least));
  return elapsed < 0 || elapsed >= window ? 0 : earned;
}
