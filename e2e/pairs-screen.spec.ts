import { expect, test } from './support/arcade.ts';
import { cardAt, cardLabels, pairsPlayer, startKnown } from './support/pairs.ts';

const [UPRIGHT, SIDEWAYS] = [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
];

async function resize(arcade, size) {
  const heard = await arcade.page.evaluateHandle(() => ({
    resize: new Promise((resolve) => addEventListener('resize', resolve, { once: true })),
  }));
  await arcade.page.setViewportSize(size);
  await heard.evaluate(({ resize }) => resize.then(() => {}));
  await arcade.advance(1000, 100);
}

/** Runs in the page: every two cards that lie side by side or one above the other. */
function neighbours(cards) {
  const rowOf = cards.map((card) => Math.round(card.getBoundingClientRect().top));
  const rows = [...new Set(rowOf)]
    .sort((one, other) => one - other)
    .map((top) =>
      [...cards.keys()]
        .filter((place) => rowOf[place] === top)
        .sort((one, other) => cards[one].getBoundingClientRect().left - cards[other].getBoundingClientRect().left),
    );
  const links = rows.flatMap((row, down) =>
    row.flatMap((place, across) => [row[across + 1], rows[down + 1]?.[across]].map((other) => [place, other])),
  );
  const named = links.flatMap(([one, other]) =>
    other === undefined ? [] : `${Math.min(one, other)}-${Math.max(one, other)}`,
  );
  return named.sort((one, other) => one.localeCompare(other));
}

/** Runs in the page: the words of each box that reach outside it. */
const overflowing = (boxes) =>
  boxes.flatMap((box) => {
    for (const pop of box.getAnimations()) pop.finish();
    const outer = box.getBoundingClientRect();
    const shown = [...box.querySelectorAll('b, span')].filter(
      (part) => part.textContent && part.checkVisibility() && getComputedStyle(part).clipPath === 'none',
    );
    const isOutside = (part) => {
      const words = document.createRange();
      words.selectNodeContents(part);
      const { left, right } = words.getBoundingClientRect();
      return left < outer.left + 2 || right > outer.right - 2;
    };
    return shown.filter(isOutside).map((part) => part.textContent);
  });

test('a Solo clock stops for a player who has walked away, says so, and goes on with any press @full', async ({
  arcade,
}) => {
  const { page } = arcade;
  await startKnown(arcade, { size: 'easy' });
  await pairsPlayer(arcade).flip(0);
  await arcade.advance(320_000, 500);
  await expect(page.locator('#timer')).toHaveText('05:00');
  await expect(page.locator('.idle')).toContainText('Clock stopped');
  await page.keyboard.press('p');
  await arcade.advance(1000, 100);
  expect((await cardLabels(page)).filter((label) => !label.endsWith('face down'))).toHaveLength(4);
  await expect(page.locator('#timer')).toHaveText('05:01');
  await expect(page.locator('.idle')).toBeHidden();
});

test.describe('on a phone', () => {
  test.use({ viewport: UPRIGHT, hasTouch: true, isMobile: true });

  for (const size of ['hard', 'expert']) {
    const tag = size === 'expert' ? '@full' : [];
    test(
      `${size} cards keep their neighbours when it is turned, and when continued that way`,
      { tag },
      async ({ arcade }) => {
        const { page } = arcade;
        const now = () => page.locator('.cards button').evaluateAll(neighbours);
        await arcade.open(`#/pairs?size=${size}`);
        await arcade.play();
        await arcade.advance(1000, 100);
        await pairsPlayer(arcade, (place) => cardAt(page, place).tap()).flip(5);
        const learnt = await now();
        expect(learnt).not.toEqual([]);
        await resize(arcade, SIDEWAYS);
        expect(await now()).toEqual(learnt);

        await arcade.reload();
        await page.getByRole('button', { name: /^Continue/ }).click();
        await arcade.advance(1000, 100);
        expect(await now()).toEqual(learnt);
      },
    );
  }

  test('Larger text enlarges the figures, and no words leave their panel @full', async ({ arcade }) => {
    const { page } = arcade;
    const sizes = () =>
      page
        .locator(':is(.sheet :is(b, .label), .seats b, #turn):visible')
        .evaluateAll((all) => all.map((one) => parseFloat(getComputedStyle(one).fontSize)));
    const versus = { mode: 'versus', seat1: 'greenhorn' };
    const enlarge = (isOn) => page.evaluate((on) => document.documentElement.classList.toggle('large-text', on), isOn);
    for (const chosen of [{ size: 'expert' }, versus, { ...versus, seat5: 'person', seat6: 'gambler' }]) {
      await startKnown(arcade, { seat3: 'person', seat4: 'person', ...chosen });
      for (const screen of [SIDEWAYS, { width: 360, height: 640 }]) {
        await enlarge(false);
        await resize(arcade, screen);
        const usual = await sizes();
        await enlarge(true);
        expect(Math.min(...(await sizes()).map((size, index) => size / usual[index]))).toBeCloseTo(1.2, 1);
        expect(await page.locator('.pairs-hud :is(.sheet, .turn, .seats li)').evaluateAll(overflowing)).toEqual([]);
      }
    }
  });

  test('on its side, whose turn it is fits its box, and is said only once it is so @full', async ({ arcade }) => {
    const { page } = arcade;
    const people = { mode: 'versus', seat2: 'person', seat3: 'person' };
    const [[first], [second], [third]] = await startKnown(arcade, people);
    await resize(arcade, SIDEWAYS);
    const { flip } = pairsPlayer(arcade, (place) => cardAt(page, place).tap());
    for (const next of ['Player 2', 'Player 3']) {
      for (const place of [first, second, third]) await flip(place);
      await expect(cardAt(page, third)).toHaveAccessibleName(/face down/);
      await expect(page.locator('#turn')).toHaveText(`${next} is next`);
      await arcade.advance(900, 100);
      await expect(page.locator('#turn')).toHaveText(`${next}’s turn`);
      expect(await page.locator('.turn').evaluateAll(overflowing)).toEqual([]);
    }
  });
});

test('with forced colours the peek’s ring and the seat to move can still be seen @full', async ({ arcade }) => {
  const { page } = arcade;
  await page.emulateMedia({ forcedColors: 'active' });
  await startKnown(arcade, {});
  expect(await arcade.button('Peek').evaluate((ring) => getComputedStyle(ring).backgroundImage)).toContain('conic');
  await startKnown(arcade, { mode: 'versus' });
  const outlines = (seats) => seats.map((seat) => getComputedStyle(seat).outlineStyle);
  expect(await page.locator('.seats li').evaluateAll(outlines)).toEqual(['solid', 'none']);
});

test('Peek says what it does and costs, and the results say why a penalty took less @full', async ({ arcade }) => {
  const { page } = arcade;
  const places = await startKnown(arcade, { size: 'easy' });
  const player = pairsPlayer(arcade);
  for (const [place] of places.slice(-2)) await player.flip(place);
  await arcade.advance(20_000, 250);
  expect(await arcade.button('Peek').textContent()).toMatch(/3 cards.*free/);
  for (const place of places.flat()) await player.flip(place);
  await player.finish();
  await expect(page.locator('.breakdown tr', { hasText: 'Misses' })).toContainText('1 miss; score stops at 0');
});
