// The ways in which people come to a room and go, for the soak.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadRoomGames, seatsOfMember, VERSION } from '@sundown/arcade/headless';
import { createRoomFeed, joinRoom } from '@sundown/arcade/online';
import { openLink } from './link.ts';

/** Milliseconds between a page's frames. They are few, to leave the machine to the server. */
const FRAME = 100;
/** Milliseconds after which a wait has failed. The longest is for a game that computers play out. */
const PATIENCE = 20 * 60_000;

const games = await loadRoomGames();
const asking = (room, isWatcher = false) => ({ room, key: randomUUID(), name: 'Kid', isWatcher });

/** Each of the functions that it gives is one room's life. `signal` cuts them short. */
export function createVisits(server, signal) {
  const tally = { rooms: 0, abandoned: 0, desyncs: 0, finished: {} };
  const turns = { brief: 0, whole: 0 };
  const pause = (time) => sleep(time, undefined, { signal });

  async function until(isDone, eachFrame = () => {}) {
    for (const end = performance.now() + PATIENCE; !isDone(); await pause(FRAME)) {
      if (performance.now() > end) throw new Error(`It waited in vain for ${String(isDone)}`);
      eachFrame();
    }
  }

  /** A host, a guest behind a link and a watcher, who all go by `goodbye`. */
  async function inRoom(visit, goodbye = 'leave') {
    const link = await openLink(server, { ping: 20 });
    const clients = [await joinRoom(server, asking({ kind: 'new' }))];
    const room = { kind: 'code', code: clients[0].state.value.code };
    try {
      clients.push(await joinRoom(link.url, asking(room)), await joinRoom(server, asking(room, true)));
      tally.rooms++;
      await visit(clients, link);
    } finally {
      for (const client of clients) client[goodbye]();
      await sleep(FRAME);
      link.close();
    }
  }

  /** Nobody presses anything, so computers soon take the seats. */
  async function play(clients, game, isOver) {
    const [host, guest] = clients;
    host.send({ kind: 'programme', programme: { kind: 'game', game: game.id, options: {} } });
    host.send({ kind: 'start' });
    await until(() => clients.every(({ state }) => state.value.phase === 'briefing'));
    const { match } = host.state.value;
    for (const { member, attach, send } of clients) {
      for (const seat of seatsOfMember(match.players, member.value))
        send({ kind: 'ready', player: match.players[seat].id, isReady: true });
      attach(match.id, () => {});
    }
    // The guest alone runs the game.
    const localSeats = seatsOfMember(match.players, guest.member.value);
    const feed = createRoomFeed({ game, match, localSeats, attach: (receive) => guest.attach(match.id, receive) });
    await until(
      () => isOver(match),
      () => feed.frame(performance.now()),
    );
    tally.desyncs += feed.desyncs;
  }

  function playBriefly(clients) {
    const end = performance.now() + 6000;
    return play(clients, games[turns.brief++ % games.length], () => performance.now() > end);
  }

  async function dropAndReturn([, guest], link) {
    link.cut();
    await pause(2 * FRAME);
    link.mend();
    await until(() => !guest.isReturning.value);
    if (guest.ending.value) throw new Error(`A guest could not return: ${guest.ending.value}`);
  }

  return {
    tally,

    finish: () =>
      inRoom(async (clients, link) => {
        const game = games[turns.whole++ % games.length];
        await Promise.all([
          play(clients, game, ({ id }) => clients.every(({ finished }) => finished.value.has(id))),
          pause(10_000).then(() => dropAndReturn(clients, link)),
        ]);
        tally.finished[game.id] = (tally.finished[game.id] ?? 0) + 1;
      }),

    async quit() {
      await inRoom(playBriefly);
      await pause(5000);
    },

    /** The room is left to find out by itself. */
    async abandon() {
      await inRoom(playBriefly, 'disconnect').finally(() => tally.abandoned++);
      await pause(40_000);
    },

    async dropIn() {
      await inRoom(dropAndReturn);
      const stranger = await joinRoom(server, asking({ kind: 'quick' }));
      stranger.leave();
      tally.rooms++;
      await pause(2000);
    },

    async neverCome() {
      const body = JSON.stringify({ ...asking({ kind: 'new' }), version: VERSION });
      await (await fetch(new URL('api/rooms', server), { method: 'POST', body })).json();
      tally.rooms++;
      await pause(15_000);
    },
  };
}
