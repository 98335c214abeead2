import { useState } from 'preact/hooks';
import { playSound } from '../../audio/audio.ts';
import type { RoomState } from '../../protocol/state.ts';
import type { Token } from '../night/ballot.tsx';
import { nameOfPlayer } from '../night/line-up.ts';
import { t } from '../night/words.ts';
import type { OpenRoom } from './open-room.ts';
import { ownPlayers } from './membership.ts';

export const tokensFor = ({ players, votes }: RoomState, game: string): Token[] =>
  players.flatMap(({ id, seat: { character } }, seat) =>
    votes[id] === game ? { seat, character, hasVoted: true } : [],
  );

export function useVoting(room: OpenRoom) {
  const [turns, setTurns] = useState(0);
  const own = ownPlayers(room);
  /** Two people at one device take turns. Undefined for a watcher. */
  const voter = own.at(turns % own.length);
  return {
    voter,
    /** Whose turn it is, if that needs saying. */
    turn: own.length > 1 ? t('vote.turn', { name: nameOfPlayer(voter!) }) : undefined,
    vote(this: void, game: string) {
      if (!voter) return;
      room.send({ kind: 'vote', player: voter.id, game });
      playSound('ready');
      setTurns(turns + 1);
    },
  };
}
