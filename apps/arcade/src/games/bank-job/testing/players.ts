import { reacting } from '../../../testing/party.ts';
import { withRules } from '../../game.ts';
import { bankJob } from '../index.ts';

export const game = await withRules(bankJob);

/** Sees only the sign over the guard, `delay` ms late. `nerve` is the chance of holding on through a stir. */
export const robber = (delay, nerve = 0.5) =>
  reacting({
    delay,
    error: delay / 3,
    see: ({ heist }) => heist.state.guard.phase,
    decide: ({ random }) => {
      let [last, dares] = ['', false];
      return (phase) => {
        if (phase !== last) [last, dares] = [phase, random.chance(nerve)];
        return phase === 'doze' || (phase === 'stir' && dares);
      };
    },
  });
