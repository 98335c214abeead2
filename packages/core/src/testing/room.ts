import { createAuthority, createPredictingSession, createRandom } from '../index.ts';
import { walkers } from './plain-game.ts';

/** One way of a socket: in order, late by `delay()`, and silent while `isBlocked()`. */
function createPipe(delay, isBlocked, deliver) {
  const queue = [];
  return {
    put: (bytes, now) => queue.push({ bytes, due: now + delay() }),
    flow(now) {
      while (queue[0]?.due <= now && !isBlocked()) deliver(queue.shift().bytes);
    },
  };
}

/** An authority that runs every 32 ms and pages that draw every 16, in made-up time that is also its play time. */
export function createRoom({ rules = walkers, options = {}, seed = 1, ...limits } = {}) {
  const random = createRandom(seed, 'links');
  const game = rules.start(options, seed);
  const authority = createAuthority(game, { step: rules.step, ...limits });
  const room = { game, authority, now: 0, pages: [], events: [], join, run };

  /** `ping` is there and back. Set `isHidden` to stop the frames, and `isBlocked` to hold up the link. */
  function join(players, { ping = 20, jitter = 0, skew = 0, ...sessionOptions } = {}) {
    const page = { players, ping, jitter, skew, isHidden: false, isBlocked: false, game: rules.start(options, seed) };
    const delay = () => page.ping / 2 + random.between(0, page.jitter);
    const session = createPredictingSession(page.game, (bytes) => page.up?.put(bytes, room.now), sessionOptions);
    const phase = random.int(0, 15);
    let plans = [];

    Object.assign(page, {
      session,
      fresh: [],
      confirmed: [],
      withdrawn: [],
      refusals: [],
      send: (command) => session.send(command, room.now + page.skew),
      /** Gives a command when this page's own screen reaches play time `at`. */
      plan: (at, command) => plans.push({ at, command }),
      /** Loses all that is on its way. */
      cut: () => (page.up = page.down = undefined),
      connect() {
        const isBlocked = () => page.isBlocked;
        const down = createPipe(delay, isBlocked, (bytes) => session.receive(bytes));
        const connection = authority.connect(page.players, (bytes) => down.put(bytes, room.now));
        const up = createPipe(delay, isBlocked, (bytes) => {
          const refusal = connection.receive(bytes, room.now);
          if (refusal) page.refusals.push(refusal);
        });
        Object.assign(page, { up, down, connection });
      },
      tick() {
        page.up?.flow(room.now);
        page.down?.flow(room.now);
        if (page.isHidden || room.now % 16 !== phase) return;
        const now = room.now + page.skew;
        for (const [kind, events] of Object.entries(session.frame(now))) page[kind].push(...events);
        for (const { at, command } of plans) if (at <= session.time) session.send(command, now - (session.time - at));
        plans = plans.filter(({ at }) => at > session.time);
      },
    });
    page.connect();
    room.pages.push(page);
    return page;
  }

  function run(time, eachMillisecond = () => {}) {
    for (const end = room.now + time; room.now < end; room.now++) {
      if (room.now % 32 === 0) room.events.push(...authority.frame(room.now));
      for (const page of room.pages) page.tick();
      eachMillisecond();
    }
  }

  return room;
}
