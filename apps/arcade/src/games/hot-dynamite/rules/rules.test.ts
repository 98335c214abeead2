import { PAUSE } from '@sundown/core';
import { describe, expect, test } from 'vitest';
import { autoplay, RATES, replayAt } from '../../../testing/play.ts';
import { masher, playParty } from '../../../testing/party.ts';
import { someSeats } from '../../../testing/seats.ts';
import { PRESS } from '../../common/party/party.ts';
import { FULL_PRESS, HAND_OVER, STEP } from '../../contract.ts';
import { asStored } from '../../game.ts';
import { completeOptions } from '../../options.ts';
import { game, person } from '../testing/players.ts';
import { playersOf } from './camp.ts';
import { sightOf } from './sight.ts';

const OPTIONS = completeOptions(game, {});
/** The first stick is lit at 3,700 with a fuse of 3,600, and its aim starts 150 later. */
const [LIT, AIMING] = [3700, 3850];

/** A game among people, driven by hand, at the moment of its first stick. */
function table(count, seed = 1) {
  const simulation = game.start(OPTIONS, seed, { seats: someSeats(count) });
  const events = [];
  let time = 0;
  const step = (actions) => events.push(...simulation.step(actions, (time += STEP)));
  const until = (moment) => {
    while (time + STEP <= moment && !simulation.result()) step([]);
  };
  function send(player, type, value, at, late = 0) {
    until(at + late);
    step([{ player, type, value, at, step: time / STEP }]);
  }
  const press = (seat, at, late) => send(seat, PRESS, FULL_PRESS, at, late);
  const sight = (at = time) => sightOf(simulation.camp, at);
  until(LIT + STEP);
  return {
    simulation,
    until,
    send,
    press,
    sight,
    holder: sight().hold.seat,
    now: () => time,
    told: (type) => events.filter((event) => event.type === type),
    lives: () => playersOf(simulation.camp).map((player) => simulation.camp.Player.lives[player]),
  };
}

/** Thrown at 3,900, 150 off the bullseye. Its heat is 0.026, so it flies for 939 ms and can be caught from 147 early. */
function lob() {
  const duel = table(2);
  duel.press(duel.holder, 3900);
  return { ...duel, target: 1 - duel.holder, landing: 3900 + 939 };
}

describe('a throw', () => {
  test.each([
    [149, false],
    [150, true],
    [250, true],
    [251, false],
    [600, true],
  ])('%i ms into the sweep is a fastball: %s', (swept, isFastball) => {
    const { press, holder, told } = table(2);
    press(holder, AIMING + swept);
    expect(told('throw')).toEqual([{ type: 'throw', seat: holder, isFastball }]);
  });

  test('is 28% quicker as a fastball', () => {
    const { press, holder, sight } = table(2);
    press(holder, 4050);
    expect(sight(4050).flight.landsIn).toBe(Math.round((950 - 430 * 0.027) * 0.72));
  });

  test('can reach every rival in one sweep there and back, and never the holder', () => {
    const { holder, sight } = table(6);
    const targets = Array.from({ length: 10 }, (_, turn) => sight(AIMING + 200 + 400 * turn).hold.aim.target);
    const rivals = [0, 1, 2, 3, 4, 5].filter((seat) => seat !== holder);
    expect(targets.toSorted((a, b) => a - b)).toEqual(rivals.flatMap((seat) => [seat, seat]));
  });

  test('on the line between two rivals goes to the one that the aim is entering, from either side', () => {
    const { sight } = table(6);
    for (let line = AIMING; line < AIMING + 4000; line += 400) {
      expect(sight(line).hold.aim.target).toBe(sight(line + 1).hold.aim.target);
    }
  });

  test('is only the holder’s to make, and only once the aim shows', () => {
    const { press, holder, told } = table(2);
    press(holder, AIMING - 1);
    press(1 - holder, AIMING + 200);
    expect(told('throw')).toEqual([]);
  });
});

describe('a catch', () => {
  test.each([
    [-148, 'fumble'],
    [-147, 'catch'],
    [172, 'catch'],
    [173, 'fumble'],
  ])('pressed %i ms from the landing is a %s, however late it is delivered', (off, outcome) => {
    for (const late of [0, 140]) {
      const { press, until, target, landing, told } = lob();
      press(target, landing + off, late);
      until(landing + 400);
      expect([...told('catch'), ...told('fumble')].map(({ type }) => type)).toEqual([outcome]);
    }
  });

  test('has one try', () => {
    const { press, until, target, landing, told } = lob();
    press(target, landing - 400);
    press(target, landing);
    until(landing + 400);
    expect([told('whiff').length, told('catch').length, told('fumble').length]).toEqual([1, 0, 1]);
  });

  test('stops the fuse for 700 ms', () => {
    const { press, target, landing, sight } = lob();
    press(target, landing);
    const left = 3600 - (landing - LIT);
    expect([699, 700, 800].map((later) => sight(landing + later).fuse.left)).toEqual([left, left, left - 100]);
  });

  test('that is fumbled stuns for 1,100 ms while the fuse burns', () => {
    const { press, target, landing, told, sight } = lob();
    const recovered = landing + 172 + 1100;
    press(target, recovered - 9);
    expect([told('throw').length, sight(recovered).fuse.left]).toEqual([1, 3600 - (recovered - LIT)]);
    press(target, recovered);
    expect(told('throw')).toHaveLength(2);
  });
});

describe('the blast', () => {
  test.each([
    [3599, 0],
    [3600, 1],
  ])('with a throw %i ms after the lighting takes %i of the holder’s lives', (after, lost) => {
    const { press, until, holder, lives } = table(2);
    press(holder, LIT + after, 100);
    until(LIT + after + 200);
    expect(lives()[holder]).toBe(3 - lost);
  });

  test('never comes in the air, so a last-moment throw can be caught and sent back', () => {
    const { press, until, holder, sight, lives, told } = table(2);
    press(holder, LIT + 3590);
    const landing = sight(0).flight.landsIn;
    press(1 - holder, landing);
    press(1 - holder, landing + 700);
    until(landing + 2500);
    expect([told('catch')[0].isCloseCall, lives()[holder], lives()[1 - holder]]).toEqual([true, 2, 3]);
  });

  test('ranks six who never press by the order in which they go out', () => {
    const { until, told, simulation } = table(6);
    until(60_000);
    const { rows } = simulation.result();
    expect(told('blast').map(({ seat }) => rows[seat].place)).toEqual([6, 5, 4, 3, 2]);
    // Five fuses from 3,600 down to 2,000, and four breaks.
    expect(rows.find(({ place }) => place === 1).lasted).toBe(14_000 + 4 * 1500);
  });

  test('ends a game alone at the third', () => {
    const { until, told, simulation } = table(1);
    until(60_000);
    expect([told('blast').length, simulation.result().rows[0].lives]).toEqual([3, 0]);
  });
});

describe('someone who is out', () => {
  /** The first holder goes out. With the second stick the others make two throws, and `stoke` is given each crossing. */
  function secondStick(stoke) {
    const party = table(4);
    const { press, until, sight, now } = party;
    until(LIT + 3600 + 1500 + STEP);
    for (let throws = 0; throws < 2; throws++) {
      const thrownAt = now() + 160;
      press(sight().hold.seat, thrownAt);
      const { to, landsIn } = sight(thrownAt).flight;
      stoke((at) => press(party.holder, at), thrownAt + Math.floor(landsIn / 2));
      press(to, thrownAt + landsIn);
    }
    until(now() + 5000);
    return [party.told('flare').filter(({ isHit }) => isHit).length, party.told('comeback').length];
  }

  test('comes back with the next stick after two flares under it', () => {
    expect(secondStick((press, crossing) => press(crossing + 70))).toEqual([2, 1]);
  });

  test('gains nothing by a flare that is late, or by pressing again and again', () => {
    expect(secondStick((press, crossing) => press(crossing + 72))).toEqual([0, 0]);
    expect(secondStick((press, crossing) => [-200, 0].forEach((off) => press(crossing + off)))).toEqual([0, 0]);
  });
});

describe('a pause', () => {
  test('with the stick in a hand changes nothing, nor do the releases that follow it', () => {
    const [paused, plain] = [table(2), table(2)];
    paused.send(0, PAUSE, 0, 4400);
    for (const seat of [0, 1]) paused.send(seat, PRESS, 0, 4400);
    for (const { until } of [paused, plain]) until(4500);
    expect(paused.sight()).toEqual(plain.sight());
  });

  test('in mid-flight starts the flight again, once', () => {
    const { send, press, target, told, sight } = lob();
    for (const at of [4800, 5200]) send(0, PAUSE, 0, at);
    expect(sight(5300).flight.landsIn).toBe(4800 + 950 - 5300);
    press(target, 4800 + 950);
    expect([told('catch').length, told('fumble').length]).toEqual([1, 0]);
  });

  test('gives no second try after a press that came too soon', () => {
    const { send, press, target, landing, sight } = lob();
    press(target, 4200);
    send(0, PAUSE, 0, 4400);
    expect(sight(4500).flight).toMatchObject({ isWhiffed: true, landsIn: landing - 4500 });
  });
});

test.each([
  // Six lives may need five blasts, so the last 22.5 s are sudden death.
  [36_000, 700],
  [37_000, 0],
])('a catch at about %i with six lives left stops the fuse for %i ms', (at, stopped) => {
  const { simulation, press, sight, holder, now } = table(2);
  simulation.camp.fuses.Fuse.remaining.fill(60_000);
  press(holder, at - 700);
  const landing = now() + sight().flight.landsIn;
  press(1 - holder, landing);
  expect(sight(landing).fuse.stopped).toBe(stopped);
});

test('a computer that takes over the holder’s seat throws, and one that has given it back does not', () => {
  const throws = [[1], [1, 0]].map((values) => {
    const { send, until, holder, told } = table(2);
    for (const value of values) send(holder, HAND_OVER, value, 3720);
    until(5000);
    return told('throw').length;
  });
  expect(throws).toEqual([1, 0]);
});

test.each([
  [1, FULL_PRESS],
  [PRESS, FULL_PRESS + 1],
])('the audit names a seat that sent type %i with value %i', (type, value) => {
  const { send, press, simulation } = table(2);
  press(0, 3900);
  send(1, type, value, 4000);
  const finding = { id: 'audit', values: { seat: 2 } };
  expect([undefined, 0, 1].map((seat) => game.audit(simulation, seat))).toEqual([finding, undefined, finding]);
});

test('when time is up, no blast comes after it, and those with equal lives share a place', () => {
  const { simulation, until } = table(3);
  simulation.camp.fuses.Fuse.remaining.fill(59_001 - LIT);
  until(game.longest(OPTIONS));
  expect(simulation.result().rows.map(({ place }) => place)).toEqual([1, 1, 1]);
});

describe('the same presses', () => {
  const seats = someSeats(6).map((seat, index) => (index < 4 ? seat : { ...seat, computer: 'normal' }));
  const seated = asStored(game, { seats });

  test.each(RATES)('give the same game at %i Hz', (hz) => {
    const { actions, result } = autoplay(seated, OPTIONS, hz);
    expect(replayAt(seated, OPTIONS, hz, actions, { hz, jitter: true }).result).toEqual(result);
  });

  test('give the same game when some seats’ are delivered 100 ms late', { timeout: 600_000 }, () => {
    for (let seed = 1; seed <= (process.env.FULL ? 500 : 6); seed++) {
      const { actions, result } = playParty(
        game,
        [person(250), person(400), person(250), masher, 'normal', 'normal'],
        seed,
      );
      const delayed = actions
        .map((action) => ({ ...action, step: action.step + ((action.player + seed) % 3 ? 13 : 0) }))
        .sort((one, other) => one.step - other.step);
      expect(replayAt(seated, OPTIONS, seed, delayed).result, `seed ${seed}`).toEqual(result);
    }
  });
});
