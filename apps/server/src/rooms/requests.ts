// What each request does, and who may make it.
import { offeredOptions, Refusal, type Options, type RoomGame, type RoomRequest } from '@sundown/arcade/headless';
import type { Device, Members } from './members.ts';
import { WAITS, type Proceedings } from './proceedings.ts';
import { Denied, denyUnless } from './refusals.ts';
import type { Roster } from './roster.ts';

/** A request's sender, and the room that it is made in. */
export interface Context {
  device: Device;
  isHost: boolean;
  isRanked: boolean;
  /** The server is stopping, so no game may begin. */
  isClosing: boolean;
  now: number;
  games: readonly RoomGame[];
  members: Members;
  roster: Roster;
  proceedings: Proceedings;
  sit(this: void, device: Device, name: string, now: number): void;
  dismiss(this: void, device: Device, reason: 'closed' | 'removed'): void;
  lock(this: void, isLocked: boolean): void;
  gotRun(this: void, device: Device, match: string): void;
}

type Handlers = {
  [Kind in RoomRequest['kind']]: (request: Extract<RoomRequest, { kind: Kind }>, context: Context) => void;
};

const FOR_THE_HOST = new Set<RoomRequest['kind']>([
  'programme',
  'addComputer',
  'handicap',
  'remove',
  'lock',
  'start',
  'stop',
]);

/** A ranked room has one seat and one game, so nothing else could mean anything there. */
const IN_A_RANKED_ROOM = new Set<RoomRequest['kind']>([
  'edit',
  'ready',
  'start',
  'rematch',
  'stop',
  'leave',
  'attach',
  'detach',
  'gotRun',
  'pong',
]);

function playerFor(id: string, { roster, device, isHost }: Context, hostMay: 'computers' | 'anyone' | 'none' = 'none') {
  const player = roster.players.find((other) => other.id === id);
  const isHosts = isHost && (hostMay === 'anyone' || (hostMay === 'computers' && !player?.member));
  denyUnless(player && (player.member === device.id || isHosts), 'notYours');
  return player;
}

/** Whether some game lets a seat choose each of these. They end up in everybody's replay. */
const areSeatChoices = (choices: Options, games: readonly RoomGame[]) =>
  Object.entries(choices).every(([key, value]) =>
    games.some(
      ({ seatPicker, options }) =>
        seatPicker?.choiceRows?.[0] === key &&
        options.some((row) => row.key === key && row.choices.some((choice) => choice.value === value)),
    ),
  );

function checkedOptions(game: RoomGame, asked: Options): Options {
  try {
    return offeredOptions(game, asked);
  } catch (error) {
    throw error instanceof Refusal ? new Denied('badTrack') : error;
  }
}

function readyAll({ roster, device, proceedings }: Context) {
  for (const { id } of roster.playersOf(device.id)) proceedings.ready.add(id);
}

function start(context: Context) {
  const { proceedings, roster, now } = context;
  denyUnless(proceedings.phase() === 'gathering' && !context.isClosing, 'notNow');
  denyUnless(roster.people().length > 0, 'noPlayers');
  readyAll(context);
  proceedings.start(now);
}

const HANDLERS: Handlers = {
  sit: ({ name }, { sit, device, now }) => sit(device, name, now),

  stand(request, context) {
    const leaving = playerFor(request.player, context, 'anyone');
    context.roster.unseat(({ id }) => id === leaving.id);
  },

  edit({ player: id, name, character, choices, level }, context) {
    const { roster, games, proceedings } = context;
    const player = playerFor(id, context, 'computers');
    const { seat, member } = player;
    denyUnless(areSeatChoices(choices ?? {}, games) && (member ? !level : name === undefined), 'malformed');
    // A night knows whose points are whose by their characters.
    denyUnless(!character || !proceedings.isNightOn(), 'notNow');
    const edited = { ...seat, ...(choices && { choices }), ...(level && { computer: level }) };
    roster.recast({ ...player, seat: edited }, character ?? seat.character);
    if (name !== undefined) roster.change(id, { name });
  },

  ready({ player, isReady }, context) {
    context.proceedings.ready[isReady ? 'add' : 'delete'](playerFor(player, context).id);
    if (isReady) context.proceedings.stir(context.now);
  },

  vote({ player, game }, context) {
    denyUnless(context.proceedings.canVoteFor(game), 'notNow');
    context.proceedings.votes.set(playerFor(player, context).id, game);
    context.proceedings.stir(context.now);
  },

  emote: ({ emote }, { members, device }) => members.notifyAll({ kind: 'emote', member: device.id, emote }),

  rematch(_, context) {
    const { proceedings, roster, device, isHost, now } = context;
    const last = proceedings.match();
    // Somebody else's press may have started it already.
    if (proceedings.phase() === 'briefing') return readyAll(context);
    denyUnless(last && proceedings.phase() === 'gathering', 'notNow');
    denyUnless(isHost || roster.playersOf(device.id).length > 0, 'noSeat');
    for (const { id } of roster.playersOf(device.id)) proceedings.votes.set(id, last.info.game);
    if (isHost) return start(context);
    readyAll(context);
    if (proceedings.canRematch()) proceedings.startWithin(WAITS.rematch, now);
  },

  leave: (_, { dismiss, device }) => dismiss(device, 'closed'),

  programme({ programme }, { proceedings, games }) {
    denyUnless(proceedings.phase() === 'gathering', 'notNow');
    if (programme.kind === 'game') {
      const game = games.find(({ id }) => id === programme.game);
      denyUnless(game, 'malformed');
      programme.options = checkedOptions(game, programme.options);
    }
    proceedings.programme = programme;
    proceedings.callOffRematch();
  },

  addComputer: (_, { roster, proceedings }) => roster.addComputer(proceedings.charactersFor()),
  handicap: ({ player, handicap }, context) =>
    context.roster.change(playerFor(player, context, 'anyone').id, { handicap }),

  remove({ member }, { members, device, dismiss }) {
    const removed = members.get(member);
    denyUnless(removed && removed !== device, 'notYours');
    dismiss(removed, 'removed');
  },

  lock: ({ isLocked }, { lock }) => lock(isLocked),
  start: (_, context) => start(context),

  stop(_, { proceedings, device, members }) {
    const others = proceedings
      .match()
      ?.info.players.filter(({ member }) => member !== device.id && members.get(member));
    denyUnless(proceedings.phase() !== 'playing' || others?.length === 0, 'notNow');
    proceedings.stop();
  },

  attach({ match: id }, { proceedings, device }) {
    const match = proceedings.match();
    if (match?.info.id === id) match.attach(device.id, device.socket!.transmit);
  },

  detach: (_, { proceedings, device }) => proceedings.match()?.detach(device.id),
  gotRun: ({ match }, { gotRun, device }) => gotRun(device, match),
  pong: ({ sent }, { device, now }) =>
    void (device.roundTrips = [Math.max(now - sent, 0), ...device.roundTrips.slice(0, 1)]),
};

/** Throws `Denied`, having changed nothing, or carries the request out. */
export function carryOut(request: RoomRequest, context: Context) {
  denyUnless(context.isHost || !FOR_THE_HOST.has(request.kind), 'notHost');
  denyUnless(!context.isRanked || IN_A_RANKED_ROOM.has(request.kind), 'notNow');
  (HANDLERS[request.kind] as (request: RoomRequest, context: Context) => void)(request, context);
}
