import { nightGamesAmong, type Night } from '../../../night/night.ts';
import { Ballot } from '../../night/ballot.tsx';
import { ChoicePage } from '../../night/choice-page.tsx';
import { t as nightWords } from '../../night/words.ts';
import { Countdown } from '../countdown.tsx';
import type { OpenRoom } from '../open-room.ts';
import { tokensFor, useVoting } from '../votes.ts';
import { t } from '../words.ts';

export function RoomVote({ room, night, onBack }: { room: OpenRoom; night: Night; onBack(this: void): void }) {
  const state = room.state.value;
  const { ballot = [], players, votes } = state;
  const { voter, turn, vote } = useVoting(room);
  const people = players.filter(({ member }) => member).length;
  return (
    <ChoicePage night={night} title={nightWords('vote')} onBack={onBack}>
      <div class="vote-status">
        <p class="night-prompt" role="status">
          {turn ?? t('vote.tally', { cast: Object.keys(votes).length, people })}
        </p>
        <Countdown room={room} to="count" />
      </div>
      <Ballot
        {...{ night, ballot }}
        games={nightGamesAmong(room.games)}
        tokensOn={(index) => tokensFor(state, ballot[index].game)}
        isFocused={voter !== undefined}
        onVote={(index) => vote(ballot[index].game)}
      />
    </ChoicePage>
  );
}
