import { seatsOfMember, STEP, VERSION } from '@sundown/arcade/headless';
import { createRoomFeed } from '@sundown/arcade/online';
import { createRandom } from '@sundown/core';

const FRAME = 16;
/** A person who has not seen the screen for longer does not make up for it. */
const LONGEST_LOOK = 64;

/** One way of a socket: in order, and late by `delay()`. */
function createPipe(delay, clock) {
  const queue = [];
  return {
    put: (deliver) => void queue.push({ deliver, due: clock() + delay() }),
    flow() {
      while (queue[0]?.due <= clock()) queue.shift().deliver();
    },
  };
}

/** Asks a person once for each step that has passed on the page, and stamps each command with that step. */
export function playFor(feed, seat, person, random) {
  const decide = person({ simulation: feed.simulation, seat, random });
  let asked = 0;
  return (now) => {
    asked = Math.max(asked, STEP * Math.floor((feed.time - LONGEST_LOOK) / STEP));
    for (; asked + STEP <= feed.time; asked += STEP) {
      const stamp = now - (feed.time - asked - STEP);
      for (const command of decide(asked + STEP)) feed.send({ ...command, player: seat }, stamp);
    }
  };
}

/**
 * A page with a real feed, behind a link with a round trip of `ping`, each way up to `jitter` longer. Its clock is `skew`
 * out. `person` plays its seats, of which a `friend`'s name makes two. The link can be changed at any time, and so can:
 * - `loads`: false for a page that never gets the game.
 * - `isHidden`: it draws no frames.
 * - `isFrozen`: nor does it take messages.
 * - `tamper`: gives what is sent in place of the feed's bytes, if anything.
 * - `isBlocked`: the link holds everything up.
 */
export function openPage({ room, games, clock, seed }, name, { isWatcher = false, friend, ...settings } = {}) {
  const random = createRandom(seed, name);
  const request = { version: VERSION, room: { kind: 'new' }, key: `key-of-${name}`, name, isWatcher };
  const delay = () => page.ping / 2 + random.between(0, page.jitter);
  const phase = 2 * random.int(0, FRAME / 2 - 1);
  let link;
  let attached;
  let people = [];

  function hear(notice) {
    page.notices.push(notice);
    if (notice.kind === 'ping') page.ask('pong', { sent: notice.sent });
  }

  function connect() {
    const [up, down] = [createPipe(delay, clock), createPipe(delay, clock)];
    const socket = {
      notify(notice) {
        if (notice.kind === 'welcome') page.id = notice.member;
        down.put(() => hear(notice));
      },
      transmit: (bytes) =>
        down.put(() => {
          page.onBytes?.(bytes);
          attached?.receive(bytes);
        }),
      close: (reason) => (page.closed = reason),
    };
    link = { up, down, visit: room.join(request, socket, clock()) };
    if (attached) page.ask('attach', { match: attached.id });
  }

  function load(match) {
    const localSeats = seatsOfMember(match.players, page.id);
    const game = games.find(({ id }) => id === match.game);
    const attach = (receive) => {
      attached = { id: match.id, receive };
      page.ask('attach', { match: match.id });
      return {
        transmit: (bytes) => [page.tamper(bytes) ?? []].flat().forEach(page.transmit),
        close: () => page.ask('detach'),
      };
    };
    page.feed = createRoomFeed({ game, match, localSeats, attach });
    page.feeds.push(page.feed);
    people = page.person ? localSeats.map((seat) => playFor(page.feed, seat, page.person, random)) : [];
  }

  function draw() {
    const { events, confirmedEvents } = page.feed.frame(page.now());
    const { time } = page.feed;
    for (const event of events) page.events.push({ event, time });
    page.confirmedEvents.push(...confirmedEvents);
    if (page.person && !page.feed.isWaiting) for (const play of people) play(page.now());
    page.onFrame?.(page.feed);
  }

  function post(deliver) {
    const { up, visit } = link ?? {};
    up?.put(() => deliver(visit));
  }

  const page = {
    ping: 20,
    jitter: 0,
    skew: 0,
    loads: true,
    tamper: (bytes) => bytes,
    ...settings,
    notices: [],
    /** One for each time that it has loaded a game. `feed` is the last. */
    feeds: [],
    /** Each with the play time at which the view got it. */
    events: [],
    confirmedEvents: [],
    now: () => clock() + page.skew,
    ask: (kind, fields) => post((visit) => visit.request({ kind, ...fields }, clock())),
    transmit: (bytes) => post((visit) => visit.receive(bytes, clock())),
    /** For its first seat. */
    press: (type, value, stamp = page.now()) => page.feed.send({ player: page.feed.localSeats[0], type, value }, stamp),
    status: () => page.feed.statuses[page.feed.localSeats[0]],
    /** Also while the old socket is open. */
    connect,

    /** The socket closes, and all that is on its way is lost. */
    drop() {
      link?.visit.drop();
      link = undefined;
    },

    reload() {
      page.drop();
      attached = page.feed = undefined;
      connect();
    },

    see({ match }) {
      if (match && link && page.loads && attached?.id !== match.id) load(match);
    },

    tick() {
      if (!page.isBlocked) link?.up.flow();
      if (page.isFrozen) return;
      if (!page.isBlocked) link?.down.flow();
      if (page.feed && !page.isHidden && clock() % FRAME === phase) draw();
    },
  };
  connect();
  if (friend) link.visit.request({ kind: 'sit', name: friend }, clock());
  return page;
}
