import { pickedCard, seatsAt, turnOf, type Table } from '../rules/table.ts';
import { FLIP } from '../scene/card-motion.ts';
import type { Reaction } from '../scene/poses.ts';

/** Milliseconds of play time for which the table reacts to a match or a miss. */
const LASTS = { match: 1500, miss: 1150 };
/** The lead, in pairs, that shows in how a player sits. */
const TELLING_LEAD = 3;

/** What each seat's character is doing. It follows from the state alone, so it is right after Continue or a seek. */
export function reactionsAt(table: Table): Reaction[] {
  const { now, lastMatchAt = -Infinity, lastMiss, ledger, result } = table.state;
  const pairs = seatsAt(table).map((seat) => table.Tally.pairs[seat]);
  const most = Math.max(...pairs);
  const turn = turnOf(table);
  const isPicking = pickedCard(table) !== undefined;
  const [sinceMatch, sinceMiss] = [now - lastMatchAt, now - (lastMiss?.at ?? -Infinity)];

  return pairs.map((own, seat): Reaction => {
    if (result) return own === most && !result.closed ? 'win' : 'slump';
    if (seat === turn && isPicking) return 'reach';
    // Nobody reacts before the second card has turned.
    if (sinceMiss < LASTS.miss && seat === (turn + pairs.length - 1) % pairs.length)
      return sinceMiss < FLIP ? 'reach' : 'groan';
    if (sinceMatch < LASTS.match && ledger.streak > 0) {
      if (seat === turn) return sinceMatch < FLIP ? 'reach' : ledger.streak > 1 ? 'gloat' : 'cheer';
      if (sinceMatch >= FLIP) return ledger.streak > 1 ? 'gasp' : 'glare';
    }
    if (seat === turn) return 'think';
    if (most - own >= TELLING_LEAD) return 'slump';
    return pairs.every((other, rival) => rival === seat || own - other >= TELLING_LEAD) ? 'lounge' : 'watch';
  });
}
