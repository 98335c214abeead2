import fc from 'fast-check';
import { hasComponent } from 'bitecs';
import { expect, test } from 'vitest';
import { autoplay } from '../../../testing/play.ts';
import { played } from '../../../testing/played.ts';
import { STEP } from '../../contract.ts';
import { summarise } from '../summary.ts';
import { leadersOf } from './result.ts';
import { cardsOn, seatsAt, turnOf } from './table.ts';
import { pairs } from '../testing/game.ts';
import { optionsWith, sitDown } from '../testing/sit-down.ts';
import { FACES } from './deck.ts';

const level = fc.constantFrom('greenhorn', 'gambler', 'cardsharp');

test('a match earns another turn, and a miss passes it round the table', () => {
  const game = sitDown({ mode: 'versus', seat2: 'person', seat3: 'person', seat4: 'person' });
  const turns = [game.match, game.miss, game.miss, game.match, game.miss, game.miss].map((move, index) => {
    move(1000 + index * 1200);
    return turnOf(game.table);
  });
  expect(turns).toEqual([0, 1, 2, 2, 3, 0]);
  expect(seatsAt(game.table).map((seat) => game.table.Tally.pairs[seat])).toEqual([1, 0, 1, 0]);
});

test.each([
  [4, [0], 1],
  [3, [0, 1], 0],
  [2, [1], 0],
])('with %i of six pairs to the first seat, the leaders are %j', (share, leaders, won) => {
  const game = sitDown({ mode: 'versus', size: 'easy', seat2: 'person' });
  for (let pair = 0; pair < 6; pair++) {
    if (pair === share) game.miss(500 + pair * 2000);
    game.match(2000 + pair * 2000);
  }
  const result = game.simulation.result();
  expect(leadersOf(result)).toEqual(leaders);
  expect(summarise(played(pairs, game.options, result))).toMatchObject({ stats: { won, pairs: share } });
});

test('a press in a computer’s turn does nothing, even if it arrives after that turn', () => {
  const options = { mode: 'versus', size: 'expert', seat1: 'greenhorn', seat2: 'person' };
  const undisturbed = sitDown(options);
  undisturbed.runTo(20_000);
  const game = sitDown(options);
  const [spare] = undisturbed
    .placesThatAre('down')
    .filter((place) => !undisturbed.events.some((event) => event.place === place));
  game.pick(spare, 100, 0, 1);
  game.pick(spare, undisturbed.table.state.turnSince - 1, 100, 1);
  game.runTo(20_000);
  expect(turnOf(undisturbed.table)).toBe(1);
  expect(game.events).toEqual(undisturbed.events);
});

test.each([
  [200, 0, 0],
  [899, 100, 0],
  [900, 0, 1],
])('a third card %i ms after a miss, arriving %i ms late, turns %i for the next person', (after, late, turned) => {
  const game = sitDown({ mode: 'versus', seat2: 'person' });
  game.miss(1000);
  game.pick(game.pairs[0][0], 1000 + after, late);
  expect(game.placesThatAre('picked')).toHaveLength(turned);
});

test('a card that a computer has just missed can be taken at once', () => {
  const game = sitDown({ mode: 'versus', size: 'expert', seat1: 'greenhorn', seat2: 'person' });
  while (turnOf(game.table) === 0) game.runTo(game.table.state.now + STEP);
  const [place] = game.placesThatAre('missed');
  game.pick(place, game.table.state.now + 200);
  game.runTo(20_000);
  expect(game.placesThatAre('picked', 'missed')).toEqual([place]);
});

test('a computer never uses a card that it has not seen', () => {
  const size = fc.constantFrom('easy', 'normal', 'hard');
  fc.assert(
    fc.property(fc.nat(), size, level, level, (seed, size, seat1, seat2) => {
      const options = optionsWith({ mode: 'versus', size, seat1, seat2 });
      const [honest, rigged] = [pairs.start(options, seed), pairs.start(options, seed)];
      // Unseen cards lie to whoever reads them before they have been turned. If any choice used one, the games would part.
      const { world, Card, Seen } = rigged.table;
      for (const card of cardsOn(rigged.table)) {
        const face = Card.face[card];
        Object.defineProperty(Card.face, card, {
          get: () => (hasComponent(world, card, Seen) ? face : FACES[card % 3]),
        });
      }
      const flips = (simulation, time) => simulation.step([], time).filter(({ type }) => type === 'flipped');
      for (let time = STEP; !honest.result(); time += 12 * STEP)
        expect(flips(rigged, time)).toEqual(flips(honest, time));
      expect(rigged.result().moves).toBe(honest.result().moves);
    }),
    { seed: 5, numRuns: process.env.FULL ? 500 : 30 },
  );
});

test('the cardsharp makes no avoidable miss, and each level beats the one below it in most games', () => {
  const games = process.env.FULL ? 200 : 30;
  for (const [weaker, stronger] of [
    ['greenhorn', 'gambler'],
    ['gambler', 'cardsharp'],
  ]) {
    const margins = Array.from({ length: games }, (_, seed) => {
      const { seats } = autoplay(
        pairs,
        optionsWith({ mode: 'versus', size: 'hard', seat1: weaker, seat2: stronger }),
        seed,
      ).result;
      if (stronger === 'cardsharp') expect(seats[1].avoidable).toBe(0);
      return Math.sign(seats[1].pairs - seats[0].pairs);
    });
    expect(margins.filter((margin) => margin > 0).length).toBeGreaterThan(games / 2);
  }
});
