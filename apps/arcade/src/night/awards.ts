// Everyone leaves with an award, and each award is true: nobody did better in its figure.
import type { NightFigure } from '../games/contract.ts';
import { winnerIdsOf, type Night, type NightGame } from './night.ts';
import { standingsOf } from './standings.ts';

export interface Award {
  /** The game whose messages name it. Undefined for one of the night's own. */
  game?: string;
  id: string;
  value: number;
}

/** What each player who has a figure scored in it, by their id. */
interface Contest extends Omit<Award, 'value'> {
  wins: 'highest' | 'lowest';
  values: Map<string, number>;
}

/** A lead that more share is no distinction. */
const MOST_SHARED = 2;

const COMBINE = { highest: Math.max, lowest: Math.min, total: (sum: number, value: number) => sum + value };

function contestOf(night: Night, game: string, { id, keep }: NightFigure): Contest {
  const values = new Map<string, number>();
  for (const { player, figures } of night.played.flatMap((played) => (played.game === game ? played.finishes : []))) {
    if (!Object.hasOwn(figures, id)) continue;
    const before = values.get(player);
    values.set(player, before === undefined ? figures[id] : COMBINE[keep](before, figures[id]));
  }
  return { game, id, wins: keep === 'lowest' ? 'lowest' : 'highest', values };
}

/** The contests that the places alone give. */
function contestsOfPlaces(night: Night): Contest[] {
  const timesAmong = (who: (game: Night['played'][number]) => string[]) =>
    [...night.players, ...night.absent].map(
      ({ id }) => [id, night.played.filter((game) => who(game).includes(id)).length] as const,
    );
  const seconds = timesAmong(({ finishes }) => finishes.flatMap(({ player, place }) => (place === 2 ? player : [])));
  const history = night.played.map((_, index) => standingsOf(night, index + 1));
  const climbs = standingsOf(night).map(
    ({ player, seat, place }) => [player.id, Math.max(...history.map((then) => then[seat].place)) - place] as const,
  );
  const contest = (id: string, values: typeof climbs): Contest => ({ id, wins: 'highest', values: new Map(values) });
  return [contest('wins', timesAmong(winnerIdsOf)), contest('climb', climbs), contest('seconds', seconds)];
}

/** The award that a contest gives this player, if nobody beat them in it, and with how many they share it. */
function claimOn({ wins, values, ...award }: Contest, player: string) {
  const value = values.get(player);
  const all = [...values.values()];
  if (value !== COMBINE[wins](...all) || (wins === 'highest' && value === 0)) return [];
  const sharedBy = all.filter((other) => other === value).length;
  return sharedBy > MOST_SHARED ? [] : { award: { ...award, value }, sharedBy };
}

/** For one who leads in nothing: the best of the games in which they beat somebody, or else how many they saw through. */
function personalAward(night: Night, player: string): Award | undefined {
  const own = night.played.flatMap(({ game, finishes }) => {
    const value = finishes.find((finish) => finish.player === player)?.place;
    return value ? { game, value, isAhead: finishes.some(({ place }) => place > value) } : [];
  });
  const best = own
    .filter(({ isAhead }) => isAhead)
    .sort((one, other) => one.value - other.value)
    .at(0);
  if (best) return { game: best.game, id: BEST_GAME, value: best.value };
  return own.length > 0 ? { id: 'goodSport', value: own.length } : undefined;
}

/** The id of the award that names a player's best game. */
export const BEST_GAME = 'bestGame';

/** In seat order, and no contest twice. Undefined only for somebody who played no game. */
export function awardsOf(night: Night, games: readonly NightGame[]): (Award | undefined)[] {
  const contests = [
    ...games.flatMap(({ id, night: { figures } }) => figures.map((figure) => contestOf(night, id, figure))),
    ...contestsOfPlaces(night),
  ];
  const claims = night.players.map(({ id }, seat) => ({
    seat,
    options: contests.flatMap((contest) => claimOn(contest, id)).sort((one, other) => one.sharedBy - other.sharedBy),
  }));
  const awards: (Award | undefined)[] = night.players.map(() => undefined);
  const isFree = ({ award }: { award: Award }) =>
    !awards.some((given) => given?.id === award.id && given.game === award.game);
  // Those with the least to choose from choose first.
  for (const { seat, options } of claims.sort((one, other) => one.options.length - other.options.length))
    awards[seat] = options.find(isFree)?.award ?? personalAward(night, night.players[seat].id);
  return awards;
}
