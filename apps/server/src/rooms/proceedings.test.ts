import { judge, readLink } from '@sundown/arcade/headless';
import { describe, expect, test } from 'vitest';
import { WAITS } from './proceedings.ts';
import { games, gather, single } from './testing/gathering.ts';

/** Waits end on a frame, and a page answers on the next. */
const about = (time) => expect.toSatisfy((taken) => taken >= time && taken <= time + 300);

function pair(programme = single('hot-dynamite')) {
  const room = gather();
  const [ann, bo] = [room.join('Ann'), room.join('Bo')];
  ann.ask('programme', programme);
  return { room, ann, bo };
}

describe('a briefing', () => {
  test('is short when everyone was ready', () => {
    const { room, ann, bo } = pair();
    bo.ready();
    ann.ask('start');
    expect(room.until('playing')).toEqual(about(WAITS.lastBreath));
  });

  test('N6: counts down for a guest who idles, and for one who never loads', () => {
    for (const [loads, wait] of [
      [true, WAITS.briefing],
      [false, WAITS.loading],
    ]) {
      const { room, ann, bo } = pair();
      bo.loads = loads;
      ann.ask('start');
      room.run(1000);
      expect(room.state().countdown).toEqual(expect.toSatisfy((seconds) => Math.abs(seconds * 1000 - wait) <= 1000));
      expect(1000 + room.until('playing')).toEqual(about(wait));
    }
  });

  test('says whose page has loaded the game', () => {
    const { room, ann, bo } = pair();
    bo.loads = false;
    ann.ask('start');
    room.run(1000);
    expect(room.state().loaded).toEqual([room.state().host]);
  });

  test('N7: waits for no watcher, and for nobody whose link is down', () => {
    const { room, ann, bo } = pair();
    room.join('', { isWatcher: true }).loads = false;
    bo.drop();
    ann.ask('start');
    expect(room.until('playing')).toEqual(about(WAITS.lastBreath));
  });

  test('holds while every link is down', () => {
    const room = gather();
    const ann = room.join('Ann');
    ann.ask('start');
    ann.drop();
    room.run(60_000);
    expect(room.state().phase).toBe('briefing');
  });
});

describe.each(games.map((game) => [game.id, game]))('%s', (id, game) => {
  test.each([1, 2, 6])('is set up for %i, whatever mode the host asks for', (people) => {
    const room = gather();
    const [host] = Array.from({ length: people }, (_, index) => room.join(`P${index}`));
    host.ask('programme', single(id, { mode: 'solo', players: '1' }));
    host.ask('start');
    const { options, players } = room.state().match;
    expect(options.mode).toBe(game.room.offers.mode?.[0] ?? 'party');
    // Computers join somebody alone.
    expect(players.map(({ member }) => Boolean(member))).toEqual(
      people === 1 ? [true, false, false, false] : Array(people).fill(true),
    );
  });
});

describe('a finished game', () => {
  test('gives everyone a run that is confirmed, and keeps it for a player who is away until they have it', async () => {
    const { room, ann, bo } = pair();
    const watcher = room.join('', { isWatcher: true });
    ann.ask('start');
    room.until('playing');
    bo.drop();
    room.until('gathering');
    const [run] = room.join('Bo').heard('run');
    expect([ann, watcher].map((page) => page.heard('run'))).toEqual([
      [{ ...run, seats: [0] }],
      [{ ...run, seats: [] }],
    ]);
    expect(run).toMatchObject({ seats: [1], names: ['Ann', 'Bo'] });
    expect((await judge(readLink(`#/run/${run.packed}`))).status).toBe('confirmed');
    room.join('Bo').ask('gotRun', { match: run.match });
    expect(room.join('Bo').heard('run')).toEqual([]);
  });

  function finished() {
    const played = pair();
    played.ann.ask('start');
    played.room.until('playing');
    played.room.until('gathering');
    return played;
  }

  test('is played again at the host’s one press, or after a countdown at a guest’s', () => {
    const { room, ann, bo } = finished();
    const first = room.state().match;
    ann.ask('rematch');
    expect(room.state()).toMatchObject({ phase: 'briefing', match: { game: first.game } });
    expect(room.state().match.id).not.toBe(first.id);
    room.until('gathering');
    bo.ask('rematch');
    expect(room.until('briefing')).toEqual(about(WAITS.rematch));
  });

  test('is not played again once the host is choosing another', () => {
    const { room, ann, bo } = finished();
    bo.ask('rematch');
    ann.ask('programme', single('pairs'));
    bo.ask('rematch');
    expect(room.state()).toMatchObject({ countdown: undefined, ready: [bo.players()[0].id] });
  });
});

describe('a quick match', () => {
  test('waits for strangers, fills up with computers and plays the game with the most votes', () => {
    const room = gather({ isQuick: true });
    const pages = [room.join('Ann'), room.join('Bo'), room.join('Cy')];
    for (const [index, game] of ['bank-job', 'pairs', 'bank-job'].entries()) pages[index].vote(game);
    expect([room.state().host, pages[0].ask('start'), room.room.wantsStrangers()]).toEqual([
      undefined,
      'notHost',
      true,
    ]);
    expect(room.until('briefing')).toEqual(about(WAITS.quickMatch));
    expect(room.names()).toEqual(['Ann', 'Bo', 'Cy', 'computer', 'computer', 'computer']);
    expect([room.state().match.game, room.room.wantsStrangers()]).toEqual(['bank-job', false]);
  });

  test('starts again only when somebody asks', () => {
    const room = gather({ isQuick: true });
    const ann = room.join('Ann');
    ann.vote('hot-dynamite');
    room.until('playing');
    room.until('gathering');
    room.run(60_000);
    expect(room.state().phase).toBe('gathering');
    ann.ready();
    expect(room.until('briefing')).toEqual(about(WAITS.lastBreath));
  });
});

describe('a night', () => {
  const night = (chooser) => ({ programme: { kind: 'night', minutes: 10, chooser } });

  test('goes to its end by countdowns alone, with somebody leaving, somebody new, and the first coming back', () => {
    const { room, ann, bo } = pair(night('drawn'));
    ann.ask('start');
    room.until('standings');
    const [, bos] = room.state().night.players;
    bo.ask('leave');
    room.join('Cy');
    room.until('briefing');
    expect(room.state().night).toMatchObject({ players: [{ name: 'Ann' }, { name: 'Cy' }], absent: [bos] });
    room.join('Bo', { key: 'another key' });
    room.until('standings');
    room.until('briefing');
    expect(room.state().night).toMatchObject({ players: [{}, {}, { id: bos.id }], absent: [] });
    room.until('gathering', 60 * 60_000);
    const { played, length } = room.state().night;
    expect(played.map(({ finishes }) => finishes.length)).toEqual([2, 2, ...Array(length - 2).fill(3)]);
    expect(ann.heard('run')).toHaveLength(length);
  });

  test('plays what was voted for, as soon as all have voted', () => {
    const { room, ann, bo } = pair(night('voted'));
    ann.ask('start');
    const ballot = room.state().ballot.map(({ game }) => game);
    expect(ann.vote(games.find(({ id }) => !ballot.includes(id)).id)).toBe('notNow');
    for (const page of [ann, bo]) page.vote(ballot[2]);
    expect(room.until('briefing')).toEqual(about(WAITS.lastBreath));
    expect(room.state().match.game).toBe(ballot[2]);
  });

  test('is cut short by the host, and then has the champion of the games so far', () => {
    const { room, ann } = pair(night('drawn'));
    ann.ask('start');
    room.until('standings');
    ann.ask('stop');
    expect(room.state()).toMatchObject({ phase: 'gathering', night: { isCutShort: true, played: [{}] } });
  });
});
