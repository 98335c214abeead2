import { useMemo, useState } from 'preact/hooks';
import { playSound } from '../../audio/audio.ts';
import { isMissing } from '../../input/pads.ts';
import { ballotOf, countVotes } from '../../night/programme.ts';
import { announce } from '../../ui/announce.ts';
import { partyOf } from '../seats/occupants.ts';
import { usePresses } from '../seats/use-presses.ts';
import { Ballot } from './ballot.tsx';
import { ChoicePage, type ChoiceProps } from './choice-page.tsx';
import { nameOfPlayer, occupantsOf } from './line-up.ts';
import { useDelay } from './use-delay.ts';
import { t } from './words.ts';

/** Milliseconds for which the winner is shown. */
const RESULT_SHOWN = 1800;

interface Voter {
  seat: number;
  /** An index into the ballot. */
  choice: number;
  hasVoted: boolean;
}

/**
 * Each person moves their token with their own keys or pad. A press on a card itself votes for the next who has yet to,
 * those without keys or a pad first, so that fingers and screen readers take turns.
 */
export function Vote({ night, games, onChosen, onBack }: ChoiceProps) {
  const ballot = useMemo(() => ballotOf(night, games), []);
  const party = partyOf(occupantsOf(night));
  const [voters, setVoters] = useState(() =>
    party.players.flatMap((player, seat): Voter | [] => (player ? { seat, choice: 1, hasVoted: false } : [])),
  );
  const gameAt = (index: number) => games.find(({ id }) => id === ballot[index].game)!;
  const nameAt = (seat: number) => nameOfPlayer(night.players[seat]);
  const canSteer = ({ seat }: Voter) => ['keys', 'pad'].includes(party.players[seat]!.controller.kind);
  const isAway = ({ seat }: Voter) => isMissing(party.players[seat]?.controller);
  const cast = voters.filter(({ hasVoted }) => hasVoted);
  const waiting = voters.filter((voter) => !voter.hasVoted && !(isAway(voter) && cast.length > 0));
  const inTurn = waiting.find((voter) => !canSteer(voter)) ?? waiting.at(0);
  const tokensOn = (index: number) =>
    voters.filter((voter) => voter.choice === index && (voter.hasVoted || canSteer(voter)));
  const votes = cast.map(({ choice }) => choice);
  const outcome = inTurn ? undefined : countVotes(night, votes);
  // A card with the focus lights up, which would sway those who have tokens to move.
  const isFocused = inTurn !== undefined && (voters.length === 1 || !canSteer(inTurn));
  useDelay(RESULT_SHOWN, outcome !== undefined, () => onChosen(ballot[outcome!.winner]));

  function move(seat: number, choice: number, hasVoted: boolean) {
    setVoters((before) => before.map((voter) => (voter.seat === seat ? { seat, choice, hasVoted } : voter)));
    playSound(hasVoted ? 'ready' : 'click');
    if (hasVoted) announce(t('vote.cast', { name: nameAt(seat), game: gameAt(choice).title() }));
  }

  usePresses(party, (seat, role) => {
    if (role !== 'left' && role !== 'right' && role !== 'action') return false;
    const { choice } = voters.find((voter) => voter.seat === seat)!;
    const by = { left: -1, right: 1, action: 0 }[role];
    if (!outcome) move(seat, Math.min(Math.max(choice + by, 0), ballot.length - 1), role === 'action');
    return true;
  });

  function describe(): string {
    if (outcome) return t(outcome.isTie ? 'vote.drawn' : 'vote.won', { game: gameAt(outcome.winner).title() });
    const isAwaited = !canSteer(inTurn!) || (waiting.length === 1 && cast.length > 0);
    return isAwaited ? t('vote.turn', { name: nameAt(inTurn!.seat) }) : t('vote.how');
  }

  return (
    <ChoicePage night={night} title={t('vote')} onBack={onBack}>
      <p class="night-prompt" role="status">
        {describe()}
      </p>
      <Ballot
        {...{ night, games, ballot }}
        tokensOn={(index) =>
          tokensOn(index).map(({ seat, hasVoted }) => ({
            seat,
            hasVoted,
            character: night.players[seat].seat.character,
          }))
        }
        winner={outcome?.winner}
        isFocused={isFocused}
        onVote={(index) => inTurn && move(inTurn.seat, index, true)}
      />
    </ChoicePage>
  );
}
