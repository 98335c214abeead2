import { loadRoomGames, VERSION } from '@sundown/arcade/headless';
import { createRoom } from '../room.ts';

export const games = await loadRoomGames();

const FRAME = 100;

/** A room in made-up time, with pages that answer its pings and load its games, but never play. */
export function gather({ isQuick = false } = {}) {
  let seeds = 1;
  const room = createRoom({ code: 'BCDFGH', isQuick, games, now: 0, newSeed: () => seeds++ });
  const pages = [];
  let now = 0;
  const state = () => room.describe(now);

  /** Set `isSilent` for a link that has failed unnoticed, and `loads` to false for a page that never gets the game. */
  function join(name, asked = {}) {
    const page = { name, notices: [], isSilent: false, loads: true, closed: undefined };
    const request = {
      version: VERSION,
      room: { kind: 'new' },
      key: `key-of-${name}`,
      name,
      isWatcher: false,
      ...asked,
    };
    const socket = {
      notify: (notice) => page.notices.push(notice),
      transmit() {},
      close: (reason) => (page.closed = reason),
    };
    const visit = room.join(request, socket, now);
    pages.push(page);
    return Object.assign(page, {
      id: page.notices[0].member,
      heard: (kind) => page.notices.filter((notice) => notice.kind === kind),
      players: () => state().players.filter(({ member }) => member === page.id),
      /** Gives the reason if it is denied. */
      ask(kind, fields = {}) {
        const before = page.notices.length;
        visit.request({ kind, ...fields }, now);
        return page.notices.slice(before).find((notice) => notice.kind === 'denied')?.reason;
      },
      sendRaw: (data) => visit.request(data, now),
      ready: () => page.ask('ready', { player: page.players()[0].id, isReady: true }),
      vote: (game) => page.ask('vote', { player: page.players()[0].id, game }),
      drop: () => visit.drop(),
    });
  }

  function frame() {
    room.frame((now += FRAME));
    const { phase, match } = state();
    for (const page of pages.filter(({ isSilent }) => !isSilent)) {
      const ping = page.notices.findLast(({ kind }) => kind === 'ping');
      if (ping !== page.answered) page.ask('pong', { sent: (page.answered = ping).sent });
      if (phase === 'briefing' && page.loads && page.loaded !== match.id)
        page.ask('attach', { match: (page.loaded = match.id) });
    }
  }

  return {
    room,
    state,
    join,
    now: () => now,
    names: () => state().players.map(({ name, member }) => (member ? name : 'computer')),
    run(time) {
      for (const end = now + time; now < end;) frame();
    },
    /** Gives how long it took. */
    until(phase, most = 20 * 60_000) {
      const start = now;
      while (state().phase !== phase) {
        if (now - start > most) throw new Error(`Still ${state().phase}, not ${phase}`);
        frame();
      }
      return now - start;
    },
  };
}

export const single = (game, options = {}) => ({ programme: { kind: 'game', game, options } });
