import type { Match } from '../../../protocol/state.ts';
import { useScreen } from '../../browser/hooks.ts';
import type { OpenRoom } from '../open-room.ts';

interface MatchPageProps {
  room: OpenRoom;
  match: Match;
  /** The player has seen the results, and goes on to the room's own page. */
  onDone(this: void): void;
}

/** One game of a room, from its briefing to its results. */
export function MatchPage({ room, match, onDone }: MatchPageProps) {
  useScreen(room.state.value.phase);
  return <button onClick={onDone}>{match.game}</button>;
}
