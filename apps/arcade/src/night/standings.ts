import { rank } from '../games/common/party/party.ts';
import { countsDouble, hasPlayed, winnerIdsOf, type Night, type NightPlayer } from './night.ts';

/** By place. They are the same however many play, so they stay fair when people come and go. */
export const POINTS = [10, 7, 5, 3, 2, 1] as const;

export interface Standing {
  player: NightPlayer;
  seat: number;
  points: number;
  wins: number;
  /** By points, then by wins, and never level with somebody who has yet to play. Equals share a place. */
  place: number;
}

/** What game number `index` gave a player. One who missed it gets what last place is worth, so a latecomer is still in the race. */
export function pointsFor(night: Night, index: number, id: string): number {
  const { finishes } = night.played[index];
  const { place = finishes.length, handicap = 0 } = finishes.find(({ player }) => player === id) ?? {};
  return POINTS[place - 1] * (countsDouble(night, index) ? 2 : 1) + handicap;
}

/** In seat order, as they stood after the first `games` games. */
export function standingsOf(night: Night, games = night.played.length): Standing[] {
  const played = night.played.slice(0, games);
  const totals = night.players.map((player, seat) => ({
    player,
    seat,
    points: played.reduce((sum, _, index) => sum + pointsFor(night, index, player.id), 0),
    wins: played.filter((game) => winnerIdsOf(game).includes(player.id)).length,
  }));
  const playedAny = ({ player }: (typeof totals)[number]) => Number(hasPlayed({ ...night, played }, player.id));
  return rank(
    totals,
    (one, other) => other.points - one.points || other.wins - one.wins || playedAny(other) - playedAny(one),
  ).rows;
}

export const championsOf = (night: Night) => standingsOf(night).filter(({ place }) => place === 1);
