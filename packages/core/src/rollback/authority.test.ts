import { expect, test } from 'vitest';
import {
  createAuthority,
  decodeMessage,
  encodeMessage,
  loadGame,
  PAUSE,
  recordRun,
  saveGame,
  SHOWN,
  STALL,
  verify,
} from '../index.ts';
import { HORN, horn, move, walkers } from '../testing/plain-game.ts';
import { createRoom } from '../testing/room.ts';

/** At 2,000 ms, which is step 250, with a connection for player 0 that joined at 1,000. */
function underWay(options?) {
  const authority = createAuthority(walkers.start(), options);
  const heard = [];
  authority.frame(0);
  authority.frame(1000);
  const connection = authority.connect([0], (bytes) => heard.push(decodeMessage(bytes)));
  authority.frame(2000);
  const say = (message, now = 2000) => connection.receive(encodeMessage(message), now);
  const command = (fields) => say({ kind: 'command', number: 0, at: 2050, ...move(1), ...fields });
  const logged = () => (authority.frame(4000), authority.actions.map(({ step, at }) => [step, at]));
  return { authority, connection, heard, say, command, logged };
}

test.each([
  ['in time takes its own step', 2050, [256, 2050]],
  ['late takes the next step, and keeps its time', 1900, [250, 1900]],
  ['later than maxLate is moved up', 1000, [250, 1850]],
  ['as early as can be waits', 3000, [375, 3000]],
])('a command that is %s', (_, at, action) => {
  const { command, logged } = underWay();
  expect([command({ at }), logged()]).toEqual([undefined, [action]]);
});

test.each([
  ['not-yours', { player: 1 }],
  ['not-yours', { player: -1 }],
  ['too-early', { at: 3001 }],
  ['too-early', { at: Number.MAX_SAFE_INTEGER }],
  ['backdated', { at: 849 }],
  ['out-of-order', { number: 1 }],
  ['not-allowed', { type: PAUSE }],
  ['not-allowed', { type: STALL }],
  ['not-allowed', { type: HORN }],
])('%s: %j', (reason, fields) => {
  const { command, logged, heard } = underWay({ allows: ({ type }) => type !== HORN });
  expect([command(fields), logged()]).toEqual([reason, []]);
  expect(heard.at(-1)).toEqual({ kind: 'refusal', reason });
});

test('a command may not be dated long before what its page has said it saw', () => {
  const { command, say } = underWay();
  say({ kind: 'ping', sent: 0, seen: 240 });
  say({ kind: 'ping', sent: 0, seen: 0 });
  expect([command({ at: 1769 }), command({ at: 1770, type: SHOWN })]).toEqual(['backdated', undefined]);
});

test('what is no message of a page is malformed', () => {
  const { connection, say, logged } = underWay();
  for (const bytes of [new Uint8Array(), Uint8Array.of(80, 1, 2), new Uint8Array(1e7), 'text', null, { length: 3 }]) {
    expect(connection.receive(bytes, 2000)).toBe('malformed');
  }
  expect(say({ kind: 'update', steps: 9, hash: 0, receipts: [], actions: [] })).toBe('malformed');
  expect(logged()).toEqual([]);
});

test('a command that comes twice counts once, also over a newer connection, which closes the older', () => {
  const { authority, connection, command, logged } = underWay();
  command();
  const newer = authority.connect([0, 1], () => {});
  newer.receive(encodeMessage({ kind: 'command', number: 0, at: 2050, ...move(1) }), 2000);
  expect([connection.open, newer.open, command({ number: 1 })]).toEqual([false, true, 'not-yours']);
  expect(logged()).toEqual([[256, 2050]]);
});

test('of a flood, two seconds’ worth is taken, one refusal is sent, and the allowance comes back', () => {
  const { command, say, logged, heard } = underWay({ maxRate: 10 });
  const answers = Array.from({ length: 1000 }, (_, number) => command({ number }));
  expect(answers).toEqual([...Array(20).fill(undefined), ...Array(980).fill('flood')]);
  expect(say({ kind: 'ping', sent: 0, seen: 0 })).toBe('flood');
  expect(say({ kind: 'command', number: 1000, at: 2200, ...move(0) }, 2100)).toBeUndefined();
  expect(logged()).toHaveLength(21);
  expect(heard.map(({ kind }) => kind)).toEqual(['snapshot', 'update', 'refusal']);
});

test('however often it asks, a page gets one snapshot a second', () => {
  const { authority, say, heard } = underWay();
  for (let now = 2000; now <= 5000; now += 20) {
    say({ kind: 'resync' }, now);
    authority.frame(now);
  }
  expect(heard.filter(({ kind }) => kind === 'snapshot')).toHaveLength(4);
});

test('with no news it speaks every 90 ms or so, and a receipt goes only to its player', () => {
  const { authority, command, heard } = underWay();
  const watched = [];
  authority.connect([], (bytes) => watched.push(decodeMessage(bytes)));
  for (let now = 2032; now <= 2192; now += 32) authority.frame(now);
  command({ number: 0, at: 2250 });
  authority.frame(2224);
  expect(watched.slice(1).map(({ steps }) => steps)).toEqual([262, 274, 278]);
  expect([heard.at(-1).receipts, watched.at(-1).receipts]).toEqual([[{ player: 0, count: 1 }], []]);
  expect(watched.at(-1).actions).toMatchObject([{ step: 281 - 278, at: 2250 - 281 * 8 }]);
});

test('a transmit that throws closes its own connection alone', () => {
  const { authority, heard } = underWay();
  const broken = authority.connect([1], () => {
    throw new Error('closed');
  });
  authority.frame(2032);
  authority.frame(2096);
  expect([broken.open, heard.at(-1).steps]).toEqual([false, 262]);
});

test('its own commands take the next step, for any player, and reach every page', () => {
  const room = createRoom({ allows: () => false });
  const page = room.join([0]);
  room.run(1000);
  room.authority.send(horn(7, 1));
  room.run(500);
  expect(room.authority.actions).toEqual([{ step: 124, at: 992, ...horn(7, 1) }]);
  expect(page.confirmed).toEqual([{ type: 'horn', player: 1, value: 7, at: 992 }]);
});

test('the others play on through a flood of everything', () => {
  const play = (isFlooded) => {
    const room = createRoom({ options: { length: 3000 } });
    const page = room.join([0]);
    const pest = room.authority.connect([1], () => {});
    const junk = [{ kind: 'resync' }, { kind: 'command', number: 0, at: 1500, ...move(9) }].map(encodeMessage);
    page.plan(1000, move(2));
    room.run(3200, () => isFlooded && [...junk, Uint8Array.of(1)].map((bytes) => pest.receive(bytes, room.now)));
    return page.session.result;
  };
  expect(play(true)).toEqual({ ...play(false), places: [500, 0] });
});

test('refuses nonsense by name', () => {
  expect(() => createAuthority({ step: () => [], result() {} })).toThrow("the simulation's snapshots must be given");
  for (const name of ['step', 'maxLead', 'maxLate', 'maxRate']) {
    expect(() => underWay({ [name]: -1 })).toThrow(`${name} must be`);
  }
  expect(() => underWay().authority.connect([0.5], () => {})).toThrow(/^player must be/);
  expect(() => underWay().authority.send(move(NaN))).toThrow(/^value must be/);
});

test('goes on from a save, with its log and what was pending, to a run that is confirmed', () => {
  const options = { length: 800 };
  const [played, game] = [walkers.start(options), walkers.start(options)];
  const first = createAuthority(played);
  first.send(move(2));
  [0, 400].forEach((now) => first.frame(now));
  first.send(move(3));
  const second = createAuthority(game, loadGame(game, saveGame(played, first)));
  expect([second.steps, second.actions.length, second.pending.length]).toEqual([50, 1, 1]);
  [9000, 9400].forEach((now) => second.frame(now));
  expect(second.result.places).toEqual([50 * 2 + 50 * 3, 0]);
  expect(verify(walkers, recordRun(walkers, options, 0, second)).status).toBe('confirmed');
});
