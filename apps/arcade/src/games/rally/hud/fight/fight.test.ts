import { beforeEach, describe, expect, it, vi } from 'vitest';
import { playSound } from '../../../../audio/audio.ts';
import { createHoldBack } from '../../../../shell/room/match/unconfirmed-events.ts';
import { announce } from '../../../../ui/announce.ts';
import { STEP } from '../../../contract.ts';
import { live } from '../../live.ts';
import { stage } from '../../testing/stage.ts';
import { viewSetup } from '../../testing/view-setup.ts';
import { createFight } from './fight.tsx';

vi.mock('../../../../audio/audio.ts');
vi.mock('../../../../ui/announce.ts');
beforeEach(() => void vi.clearAllMocks());

const spoken = () => announce.mock.calls.map(([text]) => text);

/** Player 1 is `gap` metres behind player 2 and `aside` to their right, on a straight, and the rivals are far back. */
function duel({ gap = 20, aside = 0, speeds = [20, 20] } = {}) {
  const scene = stage({ mode: 'versus' });
  const karts = scene.race.karts();
  scene.run(3100);
  karts.forEach((kart, index) => scene.put(kart, 300 + 10 * index));
  const start = scene.race.track.length - 130;
  scene.put(karts[0], start, { speed: speeds[0], offset: aside });
  scene.put(karts[1], start + gap, { speed: speeds[1] });
  const play = { ...viewSetup({ mode: 'versus' }), simulation: scene.simulation };
  const fights = [0, 1].map((seat) => createFight(play, seat));
  const draw = (events, looksBack = false) =>
    fights.forEach((own) => own.update({ race: scene.race, events }, STEP, looksBack));
  scene.events.length = 0;
  return {
    ...scene,
    karts,
    start,
    draw,
    show: (duration, looksBack) => scene.run(duration, () => draw(scene.events.splice(0), looksBack)),
    lines: () => fights.map(({ lines }) => lines.value.map(({ text }) => text)),
    warnings: () => fights.map(({ warning }) => warning.value),
  };
}

describe('a hit', () => {
  it('with a lasso is told at both ends, aloud and once, and then goes', () => {
    const { karts, give, tap, show, lines } = duel();
    give(karts[0], 'lasso');
    tap('item');
    show(400);
    expect(lines()).toEqual([['Roped Player 2!'], ['Roped by Player 1']]);
    show(2400);
    expect(lines()).toEqual([[], []]);
    expect(spoken().filter((text) => text.includes('Roped'))).toEqual([
      'Player 1: Roped Player 2!',
      'Player 2: Roped by Player 1',
    ]);
  });

  it('that a tin star stops names both', () => {
    const { karts, give, tap, show, lines } = duel();
    give(karts[1], 'star');
    give(karts[0], 'lasso');
    for (const player of [1, 0]) tap('item', player);
    show(400);
    expect(lines()).toEqual([['Blocked by Player 2'], ['Blocked Player 1!']]);
  });

  it('with a tin star is a barge', () => {
    const { karts, give, tap, show, lines } = duel({ gap: 5, speeds: [25, 10] });
    give(karts[0], 'star');
    tap('item');
    show(400);
    expect(lines()).toEqual([['Barged Player 2!'], ['Barged by Player 1']]);
  });

  it('by dynamite names all whom it caught in one line, and its thrower’s own mishap in another', () => {
    const { karts, give, put, start, press, show, lines } = duel({ gap: 4, speeds: [0, 0] });
    put(karts[2], start - 4);
    give(karts[0], 'dynamite');
    press({ item: true });
    show(3100);
    const [thrower, victim] = lines();
    expect(thrower).toEqual(['Own dynamite!', expect.stringMatching(/^Blew up Player 2, \w+!$/)]);
    expect(victim).toEqual(['Blown up by Player 1']);
  });

  it.each([
    ['train', /train/],
    ['cattle', /cattle/],
    ['carts', /cart/],
    ['boulders', /boulder/],
  ])('by the hazard %s names it', (hazard, words) => {
    const { draw, karts, lines } = duel();
    draw([{ type: 'hit', kart: karts[0], by: karts[0], cause: hazard, isBlocked: false }]);
    expect(lines()).toEqual([[expect.stringMatching(words)], []]);
  });

  it('in a room is told only once the server has confirmed it (N12)', () => {
    const { karts, draw, lines } = duel();
    const [wrong, right] = ['lasso', 'dynamite'].map((cause) => ({ type: 'hit', kart: karts[1], by: karts[0], cause }));
    const holdBack = createHoldBack({ time: 800, confirmed: { steps: 0 } }, (event) => live.needsConfirming(event));
    draw(holdBack({ events: [wrong, right], confirmedEvents: [] }).events);
    expect([lines(), spoken()]).toEqual([[[], []], []]);
    draw(holdBack({ events: [], confirmedEvents: [right], withdrawn: [wrong] }).events);
    expect(spoken()).toEqual(['Player 1: Blew up Player 2!', 'Player 2: Blown up by Player 1']);
  });
});

describe('the warning from behind', () => {
  it.each([
    [-4, -1, 'on the left'],
    [4, 1, 'on the right'],
    [0, 0, 'straight behind'],
  ])('of a faster rival %i m to the right shows and sounds on that side, once', (aside, side, words) => {
    const { show, warnings } = duel({ gap: 14, aside, speeds: [26, 16] });
    show(400);
    expect(warnings()).toMatchObject([undefined, { danger: 'passing', name: 'Player 1', side }]);
    expect(playSound.mock.calls.map(([, { pan }]) => Math.sign(pan))).toEqual([side]);
    expect(spoken()).toEqual([expect.stringContaining(words)]);
    show(96, true);
    expect(warnings()[1].side + side).toBe(0);
  });

  it('is silent about a rival who is falling back', () => {
    const { show, warnings } = duel({ gap: 8, speeds: [16, 26] });
    show(400);
    expect(warnings()).toEqual([undefined, undefined]);
  });

  it.each(['lasso', 'dynamite'])('rises as a %s is aimed and thrown, and ends', (item) => {
    const { karts, give, put, press, show, warnings } = duel({ gap: 35 });
    give(karts[0], item);
    press({ item: item === 'dynamite' });
    show(96);
    expect(warnings()[1]).toMatchObject({ danger: 'aiming', item });
    press({ item: item === 'lasso' });
    show(96);
    expect(warnings()[1]).toMatchObject({ danger: 'incoming', item });
    expect(playSound).toHaveBeenCalledTimes(2);
    put(karts[0], 200);
    show(1500);
    expect(warnings()[1]).toBeUndefined();
  });
});
