// What a room is doing: gathering, voting, briefing, playing or showing a night's standings.
import { randomUUID } from 'node:crypto';
import {
  ballotOf,
  CHARACTERS,
  completeOptions,
  countVotes,
  drawFixture,
  FEWEST_PLAYERS,
  finishGame,
  isOver,
  lengthFor,
  MOST_SEATS,
  nightGamesAmong,
  offeredOptions,
  seatPlayers,
  USUAL_SEATS,
  type Fixture,
  type Night,
  type Options,
  type Phase,
  type Programme,
  type RoomGame,
  type RoomPlayer,
  type SharedBoard,
} from '@sundown/arcade/headless';
import { hostMatch, type HostedMatch } from '../matches/match.ts';
import type { Roster } from './roster.ts';

/** The longest that each wait takes, in milliseconds. */
export const WAITS = {
  /** For strangers to turn up. */
  quickMatch: 15_000,
  rematch: 10_000,
  vote: 15_000,
  /** For every page to load the game. */
  loading: 25_000,
  /** From then, to take in how it is played. */
  briefing: 10_000,
  /** For a game's last moments, its results and the standings. */
  standings: 35_000,
  /** What is left of any wait once everyone is ready. */
  lastBreath: 2000,
};

interface Setting {
  games: readonly RoomGame[];
  roster: Roster;
  isQuick: boolean;
  /** That of a ranked room, which plays nothing else. */
  board?: SharedBoard;
  newSeed(this: void): number;
  /** Whether a person's link is up, so that they are worth waiting for. */
  isPresent(this: void, player: RoomPlayer, now: number): boolean;
  onFinished(this: void, match: HostedMatch): void;
}

export type Proceedings = ReturnType<typeof createProceedings>;

export function createProceedings({ games, roster, isQuick, board, newSeed, isPresent, onFinished }: Setting) {
  const nightGames = nightGamesAmong(games);
  const ready = new Set<string>();
  const votes = new Map<string, string>();
  let phase: Phase = 'gathering';
  let deadline = Infinity;
  let match: HostedMatch | undefined;
  let night: Night | undefined;
  let ballot: Fixture[] | undefined;
  let canRematch = false;

  const gameOf = (id: string) => games.find((game) => game.id === id)!;
  const isNightOn = () => night !== undefined && !isOver(night);

  /** Somebody who is back gets the character that holds their points. Anyone else gets one that is new to the night. */
  function charactersFor(name?: string) {
    const known = isNightOn() ? [...night!.players, ...night!.absent] : [];
    const own = known.filter((player) => name && player.name === name).map(({ seat }) => seat.character);
    return [...own, ...CHARACTERS.filter((character) => known.every(({ seat }) => seat.character !== character))];
  }

  function enter(next: Phase, until = Infinity) {
    // Whoever was ready in the roster need not say so again.
    if (phase !== 'gathering') ready.clear();
    phase = next;
    deadline = until;
    ballot = undefined;
    votes.clear();
  }

  /** A secret seed has 53 bits. Among 32, a search would find it from the first few cards. */
  const seedFor = ({ room }: RoomGame) => newSeed() + (room.referee ? (newSeed() % 2 ** 21) * 2 ** 32 : 0);

  function brief({ game: id, options }: Fixture, now: number) {
    const game = gameOf(id);
    match = hostMatch(game, options, roster.players, seedFor(game), board !== undefined);
    enter('briefing', now + WAITS.loading);
  }

  function briefSingle(game: RoomGame, asked: Options, now: number) {
    const chosen = completeOptions(game, offeredOptions(game, asked));
    const seats = roster.players.map(({ seat }) => seat);
    brief({ game: game.id, options: { ...chosen, ...game.seatPicker?.optionsFor(seats, chosen) } }, now);
  }

  function fillSeats() {
    if (isQuick) roster.fillUp(MOST_SEATS, charactersFor());
    else if (roster.players.length < FEWEST_PLAYERS) roster.fillUp(USUAL_SEATS, charactersFor());
  }

  /** People come and go between a night's games, and a game's setup depends on how many they are. */
  function reseat() {
    fillSeats();
    return (night = seatPlayers(night!, roster.players));
  }

  function briefForNight(next: Fixture, now: number) {
    night = { ...night!, next };
    brief(next, now);
  }

  function chooseForNight(now: number) {
    const seated = reseat();
    if (seated.chooser === 'drawn') return briefForNight(drawFixture(seated, nightGames), now);
    ready.clear();
    enter('voting', now + WAITS.vote);
    ballot = ballotOf(seated, nightGames);
  }

  const votesCast = () => roster.people().flatMap(({ id }) => votes.get(id) ?? []);

  function closeVote(now: number) {
    const choices = votesCast().map((id) => ballot!.findIndex(({ game }) => game === id));
    const seated = reseat();
    briefForNight(ballotOf(seated, nightGames)[countVotes(seated, choices).winner], now);
  }

  /** A tie is drawn. */
  function mostWanted(): RoomGame {
    const counts = games.map(({ id }) => votesCast().filter((vote) => vote === id).length);
    const leaders = games.filter((_, index) => counts[index] === Math.max(...counts));
    return leaders[newSeed() % leaders.length];
  }

  function start(now: number) {
    if (board) return brief({ game: board.game.id, options: board.options }, now);
    const { programme } = proceedings;
    night = undefined;
    fillSeats();
    if (programme.kind === 'game') return briefSingle(gameOf(programme.game), programme.options, now);
    if (programme.kind === 'vote') return briefSingle(mostWanted(), {}, now);
    const { minutes, chooser } = programme;
    const length = lengthFor(minutes, nightGames, roster.players);
    // This seed is public, and draws only the games. Each match has a seed of its own.
    night = { id: randomUUID(), seed: newSeed(), chooser, length, players: [], absent: [], played: [] };
    chooseForNight(now);
  }

  function stop() {
    if (!match?.result) match = undefined;
    if (isNightOn()) night = night!.played.length > 0 ? { ...night!, next: undefined, isCutShort: true } : undefined;
    enter('gathering');
  }

  function finish(result: object, now: number) {
    onFinished(match!);
    canRematch = true;
    night &&= finishGame(night, night.played.length, gameOf(match!.info.game).night!, result);
    if (isNightOn()) enter('standings', now + WAITS.standings);
    else enter('gathering');
  }

  /** Nobody waits long for people who have all had their say. */
  function adjustWait(now: number) {
    const people = (phase === 'briefing' ? match!.info.players : roster.players).filter((player) =>
      isPresent(player, now),
    );
    // Nothing new begins while every link is down, as when the only player's is.
    if (people.length === 0 && roster.people().length > 0) deadline = Math.max(deadline, now + WAITS.briefing);
    if (people.length === 0) return;
    if (phase === 'briefing') {
      if (!people.every(({ member }) => match!.isAttached(member!))) return;
      deadline = Math.min(deadline, now + WAITS.briefing);
    }
    const done = phase === 'voting' ? votes : ready;
    if (people.every(({ id }) => done.has(id))) deadline = Math.min(deadline, now + WAITS.lastBreath);
  }

  function endWait(now: number) {
    if (phase === 'briefing') enter('playing');
    else if (roster.people().length === 0) stop();
    else if (phase === 'voting') closeVote(now);
    else if (phase === 'standings') chooseForNight(now);
    else start(now);
  }

  function firstProgramme(): Programme {
    if (isQuick) return { kind: 'vote' };
    const { game, options } = board ?? { game: gameOf('rally'), options: offeredOptions(gameOf('rally')) };
    return { kind: 'game', game: game.id, options };
  }

  const proceedings = {
    programme: firstProgramme(),
    ready,
    votes,
    charactersFor,
    isNightOn,
    start,
    stop,
    phase: () => phase,
    match: () => match,
    /** Whether a game has been finished since the programme was chosen. */
    canRematch: () => canRematch,
    canVoteFor: (id: string) =>
      phase === 'gathering' ? games.some((game) => game.id === id) : ballot?.some(({ game }) => game === id),

    /** Starts the programme after a wait, unless it is to start sooner. */
    startWithin(wait: number, now: number) {
      deadline = Math.min(deadline, now + wait);
    },

    /** A room of strangers has no host to start it, so each sign of life does. */
    stir(now: number) {
      if (isQuick && phase === 'gathering') proceedings.startWithin(WAITS.quickMatch, now);
    },

    /** For when the host has chosen something else. */
    callOffRematch() {
      deadline = Infinity;
      canRematch = false;
    },

    frame(now: number) {
      if (deadline < Infinity) adjustWait(now);
      if (now >= deadline) endWait(now);
      // A match that is over still answers the pages that are catching up.
      if (phase !== 'briefing') match?.frame(now);
      const result = phase === 'playing' && match!.result;
      if (result) finish(result, now);
    },

    describe: (now: number) => ({
      phase,
      ready: roster.people().flatMap(({ id }) => (ready.has(id) ? id : [])),
      votes: Object.fromEntries(roster.people().flatMap(({ id }) => (votes.has(id) ? [[id, votes.get(id)!]] : []))),
      countdown: deadline < Infinity ? Math.ceil((deadline - now) / 1000) : undefined,
      ballot,
      match: match?.info,
      night,
    }),
  };
  return proceedings;
}
