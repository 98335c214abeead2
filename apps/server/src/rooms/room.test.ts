import { CHARACTERS, EMOTES, GRACE, judge, RoomRequest, unpackRun } from '@sundown/arcade/headless';
import { ring } from '@sundown/arcade/testing/tracks';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ROOM_TIMES } from './room.ts';
import { games, gather, single } from './testing/gathering.ts';

const joinMany = (room, count, asked) =>
  Array.from({ length: count }, (_, index) => room.join(`${asked ? 'W' : 'P'}${index}`, asked));

describe('seats', () => {
  test('N2: of five who ask for the last seat, one gets it and four watch', () => {
    const room = gather();
    const pages = joinMany(room, 10);
    expect(pages.map((page) => page.players().length)).toEqual([1, 1, 1, 1, 1, 1, 0, 0, 0, 0]);
    expect(room.state().members).toHaveLength(10);
    expect(pages[9].ask('sit', { name: 'P9' })).toBe('noSeat');
    pages[2].ask('leave');
    expect([pages[9].ask('sit', { name: 'P9' }), pages[8].ask('sit', { name: 'P8' })]).toEqual([undefined, 'noSeat']);
  });

  test('the twenty-first watcher is refused, and standing up makes no more room', () => {
    const room = gather();
    joinMany(room, 20, { isWatcher: true });
    expect(() => room.join('W20', { isWatcher: true })).toThrow('full');
    for (const page of joinMany(room, 6)) page.ask('stand', { player: page.players()[0].id });
    expect(() => room.join('Late')).toThrow('full');
  });

  test('two can share a device, and a third cannot', () => {
    const room = gather();
    const ann = room.join('Ann');
    expect([ann.ask('sit', { name: 'Bo' }), ann.ask('sit', { name: 'Cy' })]).toEqual([undefined, 'noSeat']);
    expect(ann.players().map(({ name }) => name)).toEqual(['Ann', 'Bo']);
  });

  test.each([
    [true, ''],
    [false, 'shithead'],
  ])('with isQuick %s, a rude nickname is shown as "%s"', (isQuick, shown) => {
    const room = gather({ isQuick });
    const [ann, bo] = [room.join('Ann'), room.join('shithead')];
    bo.ask('sit', { name: 'shithead' });
    ann.ask('sit', { name: 'Cy' });
    ann.ask('edit', { player: ann.players()[1].id, name: 'shithead' });
    expect(room.names()).toEqual(['Ann', shown, shown, shown]);
    expect(room.state().members.map(({ name }) => name)).toEqual(['Ann', shown]);
  });

  test('a computer gives its seat to a person, and its character too', () => {
    const room = gather();
    const ann = room.join('Ann');
    for (let count = 0; count < 5; count++) ann.ask('addComputer');
    expect(ann.ask('addComputer')).toBe('noSeat');
    const bo = room.join('Bo');
    expect(room.names()).toEqual(['Ann', 'Bo', 'computer', 'computer', 'computer', 'computer']);
    const [anns, bos, computers] = room.state().players.map(({ seat }) => seat.character);
    const player = bo.players()[0].id;
    expect(bo.ask('edit', { player, character: anns })).toBe('taken');
    bo.ask('edit', { player, character: computers });
    expect(
      room
        .state()
        .players.slice(0, 3)
        .map(({ seat }) => seat.character),
    ).toEqual([anns, computers, bos]);
  });

  test('a seat may choose only what a game offers, so that no text travels in it', () => {
    const ann = gather().join('Ann');
    const choose = (choices) => ann.ask('edit', { player: ann.players()[0].id, choices });
    expect([choose({ kart: 'call-me' }), choose({ track: 'red-canyon' })]).toEqual(['malformed', 'malformed']);
    expect(choose({ kart: 'bison' })).toBeUndefined();
    expect(ann.players()[0].seat.choices).toEqual({ kart: 'bison' });
  });
});

test('one late answer, as from a page that is loading, is not taken for a slow link, but two are', () => {
  const room = gather();
  const ann = room.join('Ann');
  room.run(5000);
  const linkAfter = (roundTrip) => (ann.ask('pong', { sent: room.now() - roundTrip }), room.state().links[ann.id]);
  expect([40, 2000, 40, 300, 300].map(linkAfter).slice(1)).toEqual([40, 40, 40, 300]);
});

describe('N3: coming back', () => {
  test('while the old socket is open, and twice at once, gives the same seat, once', () => {
    const room = gather();
    const [first, second, third] = [room.join('Ann'), room.join('Ann'), room.join('Ann')];
    // The old sockets close only now.
    first.drop();
    second.drop();
    expect([first.closed, second.closed, third.closed]).toEqual(['replaced', 'replaced', undefined]);
    expect(third.id).toBe(first.id);
    expect(room.names()).toEqual(['Ann']);
    first.ask('leave');
    expect(room.state().links).toEqual({ [third.id]: 0 });
  });

  test('a place is kept through most of the grace time, even in a locked room, and no longer', () => {
    const room = gather();
    const [ann, bo] = [room.join('Ann'), room.join('Bo')];
    ann.ask('lock', { isLocked: true });
    bo.drop();
    room.run(GRACE - 1000);
    expect(room.state().links[bo.id]).toBeNull();
    const back = room.join('Bo');
    expect(back.id).toBe(bo.id);
    back.drop();
    room.run(GRACE + 1000);
    expect(room.names()).toEqual(['Ann']);
    expect(() => room.join('Bo')).toThrow('locked');
  });

  test('a new tab takes over from a closed one, but sits down beside an open one', () => {
    const room = gather();
    const ann = room.join('Ann');
    expect(room.join('Beside', { formerKey: 'key-of-Ann' }).id).not.toBe(ann.id);
    ann.drop();
    expect(room.join('Again', { formerKey: 'key-of-Ann' }).id).toBe(ann.id);
    expect(room.names()).toEqual(['Ann', 'Beside']);
  });

  test('N5: the room lives while its only member is off sending the invite, and they are host again', () => {
    const room = gather();
    const ann = room.join('Ann');
    ann.drop();
    room.run(120_000);
    const bo = room.join('Bo');
    expect(room.state().host).toBe(bo.id);
    room.join('Ann');
    expect(room.state().host).toBe(ann.id);
  });
});

describe('the host', () => {
  test.each(['gathering', 'briefing', 'playing'])('N6: who leaves in %s is replaced, and the game goes on', (phase) => {
    const room = gather();
    const [ann, bo] = [room.join('Ann'), room.join('Bo')];
    ann.ask('programme', single('hot-dynamite'));
    if (phase !== 'gathering') ann.ask('start');
    room.until(phase);
    ann.ask('leave');
    expect(room.state()).toMatchObject({ host: bo.id, phase });
    if (phase === 'gathering') bo.ask('start');
    room.until('gathering');
    expect(bo.heard('run')).toHaveLength(1);
  });

  test('stays host through a reload, but not through a longer silence', () => {
    const room = gather();
    const [ann, bo] = [room.join('Ann'), room.join('Bo')];
    ann.isSilent = true;
    room.run(ROOM_TIMES.hostAway - 500);
    expect(room.state().host).toBe(ann.id);
    room.run(1000);
    expect(room.state().host).toBe(bo.id);
  });

  test('is the first player, where a television made the room', () => {
    const room = gather();
    const television = room.join('', { isWatcher: true });
    expect(television.ask('start')).toBe('noPlayers');
    expect(room.join('Ann').id).toBe(room.state().host);
  });

  test('alone may choose, start, lock and remove', () => {
    const room = gather();
    const [ann, bo] = [room.join('Ann'), room.join('Bo')];
    const before = room.state();
    const asked = [
      ['start'],
      ['stop'],
      ['addComputer'],
      ['lock', { isLocked: true }],
      ['remove', { member: ann.id }],
      ['programme', single('pairs')],
    ];
    for (const [kind, fields] of asked) expect(bo.ask(kind, fields)).toBe('notHost');
    const player = ann.players()[0].id;
    for (const kind of ['stand', 'edit', 'ready', 'vote'])
      expect(bo.ask(kind, { player, name: 'Fool', isReady: true, game: 'pairs' })).toBe('notYours');
    expect(room.state()).toEqual(before);
  });

  test('chooses a player’s track, which the server checks, and the run carries', async () => {
    const room = gather();
    const ann = room.join('Ann');
    const track = ring();
    expect(ann.ask('programme', single('rally', { track }))).toBeUndefined();
    for (const unfit of [track.slice(0, -1), ring({ crates: [1999] }), `${track}0`])
      expect(ann.ask('programme', single('rally', { track: unfit }))).toBe('badTrack');
    ann.ask('start');
    room.until('playing');
    room.until('gathering');
    const judged = await judge(unpackRun(ann.heard('run')[0].packed), { rests: false });
    expect(judged).toMatchObject({ status: 'confirmed', run: { options: { track } } });
  });

  test('removes somebody for good, also from a new tab', () => {
    const room = gather();
    const [ann, bo] = [room.join('Ann'), room.join('Bo')];
    ann.ask('remove', { member: bo.id });
    expect([bo.closed, room.names()]).toEqual(['removed', ['Ann']]);
    expect(() => room.join('Bo')).toThrow('removed');
    expect(() => room.join('Not Bo', { formerKey: 'key-of-Bo' })).toThrow('removed');
  });

  test('cannot stop a game that somebody else is playing', () => {
    const room = gather();
    const [ann, bo] = [room.join('Ann'), room.join('Bo')];
    ann.ask('start');
    room.until('playing');
    expect(ann.ask('stop')).toBe('notNow');
    bo.ask('leave');
    ann.ask('stop');
    expect(room.state()).toMatchObject({ phase: 'gathering', match: undefined });
  });
});

describe('closing', () => {
  test('follows the last member out, and lets nobody in afterwards', () => {
    const room = gather();
    room.join('Ann').ask('leave');
    room.run(100);
    expect(() => room.join('Bo')).toThrow('closed');
  });

  test('comes to a room that nobody enters, or does anything in', () => {
    const [empty, idle] = [gather(), gather()];
    empty.run(ROOM_TIMES.opening + 100);
    expect(empty.room.isClosed()).toBe(true);
    const ann = idle.join('Ann');
    idle.run(ROOM_TIMES.idle - 100);
    expect(ann.closed).toBeUndefined();
    idle.run(200);
    expect(ann.closed).toBe('idle');
  });

  test('for a stopping server waits for the game, lets its players back in, and gives them their run', () => {
    const room = gather();
    const ann = room.join('Ann');
    ann.ask('programme', single('hot-dynamite'));
    ann.ask('start');
    room.until('playing');
    room.room.closeBy(room.now() + 600_000);
    expect(room.state().closesIn).toBe(600);
    expect(() => room.join('Bo')).toThrow('shutdown');
    const back = room.join('Ann');
    room.until('gathering');
    expect(back.ask('rematch')).toBe('notNow');
    room.run(ROOM_TIMES.lastLook + 100);
    expect([back.heard('run').length, back.closed]).toEqual([1, 'shutdown']);
  });

  test('for a stopping server cuts a game off at the deadline', () => {
    const room = gather();
    const ann = room.join('Ann');
    ann.ask('start');
    room.until('playing');
    room.room.closeBy(room.now() + 5000);
    room.run(5000);
    expect(ann.closed).toBe('shutdown');
  });
});

describe('N10: a page that misbehaves', () => {
  test('gets three emotes through, and then one a second', () => {
    const room = gather();
    const [ann, bo] = [room.join('Ann'), room.join('Bo')];
    const mash = () => Array.from({ length: 10 }, () => ann.ask('emote', { emote: 'howdy' }));
    mash();
    expect(bo.heard('emote')).toHaveLength(3);
    room.run(1000);
    expect(mash().at(-1)).toBe('tooFast');
    expect(bo.heard('emote')).toHaveLength(4);
    expect(bo.ask('emote', { emote: 'any words I like' })).toBe('malformed');
  });

  test('has its game, though its presses come in a heap after a stall and some are denied', () => {
    const room = gather();
    const [ann, bo] = [room.join('Ann'), room.join('Bo')];
    ann.ask('start');
    expect(Array.from({ length: 100 }, () => bo.ready()).at(-1)).toBe('tooFast');
    bo.ask('attach', { match: room.state().match.id });
    expect(room.state().loaded).toEqual([bo.id]);
  });

  test('is put out for thousands of messages a second, and nobody else is', () => {
    const room = gather();
    const [ann, bo] = [room.join('Ann'), room.join('Bo')];
    for (let count = 0; count < 5000; count++) bo.ready();
    expect([ann.closed, bo.closed]).toEqual([undefined, 'flood']);
  });

  test('cannot break the room by any requests', () => {
    const id = (letter) => fc.integer({ min: 0, max: 7 }).map((number) => `${letter}${number}`);
    const game = fc.constantFrom(...games.map((known) => known.id), 'chess');
    const request = fc.record(
      {
        kind: fc.constantFrom(...RoomRequest.options.map(({ entries }) => entries.kind.literal)),
        player: id('p'),
        member: id('m'),
        match: id('x'),
        game,
        name: fc.constantFrom('', 'Eve', '<b>'),
        character: fc.constantFrom(...CHARACTERS),
        level: fc.constant('hard'),
        emote: fc.constantFrom(...EMOTES),
        handicap: fc.constant(2),
        isReady: fc.boolean(),
        isLocked: fc.boolean(),
        sent: fc.nat(),
        programme: fc.record({
          kind: fc.constantFrom('game', 'vote', 'night'),
          game,
          options: fc.dictionary(
            fc.constantFrom('mode', 'size', 'players'),
            fc.constantFrom('trial', 'solo', 'cup', '9'),
          ),
          minutes: fc.constant(10),
          chooser: fc.constantFrom('drawn', 'voted'),
        }),
      },
      { requiredKeys: ['kind', 'player', 'member', 'game', 'programme', 'isReady'] },
    );
    const move = fc.tuple(
      fc.nat(2),
      fc.oneof({ arbitrary: request, weight: 9 }, fc.anything()),
      fc.constantFrom(0, 0, 0, 100, 4000),
    );
    const property = fc.property(fc.array(move, { minLength: 40, maxLength: 80 }), (moves) => {
      const room = gather();
      const pages = joinMany(room, 3);
      for (const [sender, data, wait] of moves) {
        pages[sender].sendRaw(data);
        room.run(wait);
        const { players, members } = room.state();
        expect(new Set(players.map(({ seat }) => seat.character)).size).toBe(players.length);
        expect(players.length).toBeLessThanOrEqual(6);
        for (const { member, seat } of players)
          expect(members.some((known) => known.id === member)).toBe(!seat.computer);
      }
    });
    fc.assert(property, { seed: 1873, numRuns: process.env.FULL ? 1000 : 30 });
  });
});
