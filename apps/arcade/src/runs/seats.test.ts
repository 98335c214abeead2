import { recordRun } from '@sundown/core';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { CHARACTERS, HAND_OVER } from '../games/contract.ts';
import { asStored, withRules } from '../games/game.ts';
import { findGame } from '../games/index.ts';
import { completeOptions } from '../games/options.ts';
import { newStorage, openTab } from '../profile/testing/browser.ts';
import { autoplay } from '../testing/play.ts';
import { bytesOf, runOf } from '../testing/runs.ts';
import { readRunFile, writeRunFile } from './formats/file.ts';
import { readLink, writeLink } from './formats/link.ts';
import { auditSeats } from './judging/audit.ts';
import { judge } from './judging/judge.ts';
import { hasUsualSeats, playedIn } from './run.ts';

afterEach(() => vi.unstubAllGlobals());

const pairs = await withRules(findGame('pairs'));

/** People sit in seats 1 and 4, and computers in the rest. */
const SIX = CHARACTERS.slice(0, 6).map((character, seat) =>
  seat % 3 === 1 ? { character, choices: { kart: 'bison' } } : { character, computer: 'normal' },
);

function runWithSeats(asked, seats, pilot) {
  const game = asStored(pairs, { seats });
  const options = completeOptions(game, asked);
  return { ...recordRun(game, options, 7, autoplay(game, options, 7, pilot)), player: 'Kid', speed: 100, seats };
}

const run = { ...runWithSeats({ mode: 'versus' }, SIX), seat: 4 };
const usual = runOf('pairs');
const handOver = (player, value = 1) => ({ step: 0, at: 0, player, type: HAND_OVER, value });
const viaFile = (written) => readRunFile(bytesOf(writeRunFile(written)));
const viaLink = (written) => readLink(writeLink(written, ''));

describe.each([
  ['a file', viaFile],
  ['a link', viaLink],
])('%s', (_, pass) => {
  test('keeps the seats, the player’s seat and hand-overs', () => {
    const written = { ...run, actions: [handOver(1), handOver(1, 0), ...run.actions] };
    expect(pass(written)).toEqual(written);
  });

  test('adds neither to a run without them', () => {
    expect(Object.keys(pass(usual)).filter((key) => key.startsWith('seat'))).toEqual([]);
  });

  const choices = { a: 'x', b: 'x', c: 'x', d: 'x', e: 'x' };
  test.each([
    [{ seats: CHARACTERS.map((character) => ({ character })) }, '“seats” is past the limit of 6'],
    [{ seats: [] }, '“seats” is not valid'],
    [{ seats: [SIX[0], SIX[0]] }, '“seats” is not valid'],
    [{ seats: [{ character: 'kid' }] }, '“seats.0.character” is not valid'],
    [{ seats: [{ character: 'doc', computer: 'perfect' }] }, '“seats.0.computer” is not valid'],
    [{ seats: [{ character: 'doc', choices }] }, '“seats.0.choices” is past the limit of 4'],
    [{ seat: -1 }, '“seat” is not valid'],
  ])('is refused for bad seats, case %#', (change, message) => {
    expect(() => pass({ ...run, ...change })).toThrow(message);
  });
});

test('a run of six seats is confirmed, with the remark that it does not compare', async () => {
  expect(await judge(run)).toMatchObject({ status: 'confirmed', remarks: [{ id: 'remark.otherSeats' }] });
});

test('its player is in the stated seat, or else the first person’s', () => {
  expect([run, { ...run, seat: undefined }].map((one) => playedIn(pairs, one).seat)).toEqual([4, 1]);
});

test('a game that a computer took over is confirmed, with a remark', async () => {
  const handedOver = runWithSeats({}, undefined, () => (time) => (time === 8 ? [handOver(0)] : []));
  expect(await judge(viaLink(handedOver))).toMatchObject({
    status: 'confirmed',
    remarks: expect.arrayContaining([{ id: 'remark.handOver' }]),
  });
});

test.each([
  ['seats.tooMany', { ...usual, seats: SIX }],
  ['seats.noPlayer', { ...run, seat: 0 }],
  ['seats.noPlayer', { ...run, seat: 6 }],
  ['input.noPerson', { ...run, actions: [handOver(0), ...run.actions] }],
  ['input.noPerson', { ...run, seats: undefined, seat: undefined }],
  ['input.badHandOver', { ...run, actions: [handOver(1, 2), ...run.actions] }],
  ['seats.notInRules', { ...run, rulesVersion: 1 }],
  ['seats.notInRules', { ...usual, rulesVersion: 1, seat: 0 }],
  ['seats.notInRules', { ...usual, rulesVersion: 1, actions: [handOver(0)] }],
])('a run is found edited by %s, case %#', async (id, edited) => {
  expect(await judge(edited)).toMatchObject({ status: 'edited', reason: { id } });
});

test('a later game has seats from its first rules', () => {
  const later = { ...run, game: 'horseshoes', rulesVersion: 1 };
  expect([auditSeats(pairs, later), auditSeats(pairs, { ...later, seat: 0 })]).toEqual([
    undefined,
    { id: 'seats.noPlayer' },
  ]);
});

test('only a run from the place that the setup gives can be beaten', () => {
  const twoPeople = { ...usual, options: completeOptions(pairs, { mode: 'versus', seat2: 'person' }) };
  const runs = [usual, { ...twoPeople, seat: 0 }, { ...twoPeople, seat: 1 }, run];
  expect(runs.map((one) => hasUsualSeats(pairs, one))).toEqual([true, true, false, false]);
});

test('a run with given seats is in the history, but on no board and behind no badge, unless only its characters differ', async () => {
  newStorage();
  const tab = await openTab();
  const given = runWithSeats({}, [{ character: 'doc', choices: { help: 'some' } }]);
  const { score, ranking, badges } = tab.saveResult({ id: 'given', game: pairs, run: given, ranked: true });
  expect([ranking, badges, tab.profile.value.boards]).toEqual([undefined, [], {}]);
  expect(tab.profile.value.history).toMatchObject([{ score, board: undefined }]);

  const recast = runWithSeats({}, [{ character: 'doc' }]);
  const ranked = tab.saveResult({ id: 'usual', game: pairs, run: recast, ranked: true });
  expect([ranked.ranking.rank, ranked.badges.length > 0]).toEqual([1, true]);
});
