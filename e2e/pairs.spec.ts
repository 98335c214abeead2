import { pairs } from '../apps/arcade/src/games/pairs/testing/game.ts';
import { optionsWith } from '../apps/arcade/src/games/pairs/testing/sit-down.ts';
import { autoplay } from '../apps/arcade/src/testing/play.ts';
import { expect, test } from './support/arcade.ts';
import { cardAt, cardLabels, pairsPlayer, startKnown } from './support/pairs.ts';

const toNumber = (text) => Number(text.replace('−', '-').replaceAll(',', ''));
const facesUp = async (page) => (await cardLabels(page)).filter((label) => !/face down|matched/.test(label));
const soundsOf = async (arcade) => (await arcade.sounds()).filter(({ peak }) => peak > 0).map(({ name }) => name);

test('Solo plays from the lobby to its results, and both the board and the best score outlast the browser', async ({
  arcade,
}) => {
  await arcade.open();
  await arcade.page
    .getByRole('link', { name: /Saloon Pairs/ })
    .first()
    .click();
  await arcade.expectScreen('setup');
  await arcade.loaded();
  await arcade.play();
  await arcade.advance(3000, 100);
  await expect(arcade.page.locator('#timer')).toHaveText('00:00');
  await expect(arcade.page.locator('#best-score')).toHaveText('--');

  const player = pairsPlayer(arcade);
  for (let found = 0; found < 3;) if (await player.move()) found++;
  const table = async () => [
    await cardLabels(arcade.page),
    await arcade.page.locator('#score, #moves, #pairs-found').allTextContents(),
  ];
  const halfPlayed = await table();
  await arcade.reopen();
  await arcade.open('#/pairs');
  await arcade.button(/^Continue/).click();
  await arcade.advance(32);
  expect(await table()).toEqual(halfPlayed);

  await player.finish();
  const finalScore = arcade.page.locator('#final-score');
  const score = await finalScore.textContent();
  const lines = await arcade.page.locator('.breakdown td:last-child').allTextContents();
  expect(lines).toHaveLength(8);
  expect(lines.reduce((sum, line) => sum + toNumber(line), 0)).toBe(toNumber(score));
  await expect(arcade.page.getByText(/avoided none|could not have avoided|Not one miss/)).toBeVisible();
  expect(await soundsOf(arcade)).toEqual(expect.arrayContaining(['flip', 'match', 'bonus', 'celebration']));

  await arcade.advance(700, 100);
  const shown = toNumber(await finalScore.getAttribute('data-count'));
  expect(shown > 0 && shown < toNumber(score)).toBe(true);
  await arcade.page.keyboard.press('s');
  await expect(finalScore).not.toHaveAttribute('data-count');
  await expect(finalScore).toHaveText(score);

  await arcade.reopen();
  await arcade.open('#/pairs');
  await expect(arcade.button(/^Continue/)).toBeHidden();
  await arcade.play();
  await expect(arcade.page.locator('#best-score')).toHaveText(score);
});

test('fast picks never show more than two faces, and a restart leaves no timer behind @full', async ({ arcade }) => {
  const { page } = arcade;
  const [[first, twin], [second], [third], [fourth]] = await startKnown(arcade, { size: 'easy' });
  const counts = [];
  // The cards are still being dealt.
  for (const place of [first, second, third, fourth]) {
    await cardAt(page, place).click();
    await arcade.advance(48);
    counts.push((await facesUp(page)).length);
  }
  expect(counts).toEqual([1, 2, 1, 2]);
  await expect(page.locator('#moves')).toHaveText('2');

  await page.keyboard.press('Escape');
  await arcade.button('Restart').click();
  await arcade.advance(16);
  await cardAt(page, third).click();
  await arcade.advance(2000, 100);
  expect(await facesUp(page)).toHaveLength(1);
  await expect(page.locator('#moves')).toHaveText('0');

  const { flip } = pairsPlayer(arcade);
  for (const place of [second, first, twin]) await flip(place);
  await expect(page.locator('[data-look=bonus] #score')).toHaveText('140');
  await arcade.advance(500);
  await expect(page.locator('.popup')).toHaveText(['+100', '+40 quick']);
  for (const place of [second, third]) await flip(place);
  await expect(page.locator('[data-look=penalty] #score')).toHaveText('130');
  await arcade.advance(1000);
  await expect(page.locator('[data-look=normal] #score')).toBeVisible();
  expect(await soundsOf(arcade)).toEqual(expect.arrayContaining(['deal', 'miss']));
});

test('a board can be finished by keyboard and screen reader, and a hidden card gives nothing away', async ({
  arcade,
}) => {
  const { page } = arcade;
  await arcade.open('#/pairs?size=easy');
  await page.keyboard.press('Enter');
  await arcade.advance(32);
  const markup = await page
    .locator('.cards button')
    .evaluateAll((cards) => cards.map((card) => card.outerHTML.replace(/style="[^"]*"|-?\d+/g, '')));
  expect(new Set(markup).size).toBe(1);

  let cursor = 0;
  const player = pairsPlayer(arcade, async (place) => {
    await expect(cardAt(page, cursor)).toBeFocused();
    const [across, down] = [(place % 4) - (cursor % 4), Math.floor(place / 4) - Math.floor(cursor / 4)];
    for (let step = 0; step < Math.abs(across); step++)
      await page.keyboard.press(across > 0 ? 'ArrowRight' : 'ArrowLeft');
    for (let step = 0; step < Math.abs(down); step++) await page.keyboard.press(down > 0 ? 'ArrowDown' : 'ArrowUp');
    await page.keyboard.press(place % 2 ? 'Enter' : 'Space');
    cursor = place;
  });
  while (!(await player.move()));
  await expect(page.locator('#announcements p').last()).toHaveText(/^Card \d+, [a-z]+\. A match! \+\d+, score \d+\.$/);
  await player.finish();
  expect(new Set((await cardLabels(page)).map((label) => label.split(', ')[1])).size).toBe(6);
  await expect(arcade.button('Play again')).toBeFocused();
});

test('hammering Enter through the last match does not dismiss the results @full', async ({ arcade }) => {
  const { flip } = pairsPlayer(arcade);
  for (const place of (await startKnown(arcade, { size: 'easy' })).flat()) await flip(place);
  for (let press = 0; press < 15; press++) {
    await arcade.page.keyboard.press('Enter');
    await arcade.advance(200, 100);
  }
  await arcade.expectScreen('results');
});

test('Versus passes the turn between two people and a computer, and names the winner', async ({ arcade }) => {
  const { page } = arcade;
  const [[first], [second], [third], [fourth]] = await startKnown(arcade, {
    mode: 'versus',
    size: 'easy',
    seat2: 'person',
    seat3: 'greenhorn',
  });
  const player = pairsPlayer(arcade);
  for (const place of [first, second]) await player.flip(place);
  await arcade.advance(900, 100);
  await expect(page.locator('#turn')).toHaveText('Player 2’s turn');
  await expect(page.locator('.seats [aria-current=true]')).toContainText('Player 2');
  expect((await arcade.sounds()).map(({ name }) => name)).toContain('ready');
  for (const place of [third, fourth, first]) await player.flip(place);
  await expect(page.locator('#turn')).toHaveText('Greenhorn’s turn');
  await expect(cardAt(page, first)).toHaveAccessibleName(/face down/);

  await player.finish(() => arcade.until('.can-pick, body[data-screen=results]', { gap: 100 }));
  const shares = (await page.locator('#final-score').textContent()).split(' – ').map(Number);
  expect([shares.length, shares[0] + shares[1] + shares[2]]).toEqual([3, 6]);
  const leader = (await page.locator('.standings tbody th').first().textContent()).trim();
  await expect(page.locator('#headline')).toHaveText(shares[0] > shares[1] ? `${leader} wins!` : 'A split pot!');
});

test('attract mode ends as the rules do in Node @full', async ({ arcade }) => {
  await arcade.open('#/pairs?demo=1&seed=7');
  await arcade.play();
  await arcade.untilScreen('results', { gap: 200 });
  const { score } = autoplay(pairs, optionsWith(), 7).result;
  expect(toNumber(await arcade.page.locator('#final-score').textContent())).toBe(score);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('Relaxed plays by touch, with no clock, a patient miss and a peek', async ({ arcade }) => {
    const { page } = arcade;
    const places = await startKnown(arcade, { mode: 'relaxed', size: 'easy' });
    const [[first], [second]] = places;
    const player = pairsPlayer(arcade, (place) => cardAt(page, place).tap());
    for (const place of [first, second]) await player.flip(place);
    await arcade.advance(19_000, 250);
    await expect(arcade.button('Peek')).toBeDisabled();
    await arcade.advance(1000, 250);
    expect(await facesUp(page)).toHaveLength(2);
    await expect(page.locator('#timer')).toHaveCount(0);
    await arcade.button('Peek').tap();
    await arcade.advance(32);
    expect(await facesUp(page)).toHaveLength(5);
    await arcade.advance(2000, 250);
    expect(await facesUp(page)).toHaveLength(2);

    for (const place of places.toReversed().flat()) await player.flip(place);
    await player.finish();
    await expect(page.locator('.breakdown th')).toHaveText([
      'Matches',
      'Streaks',
      'Misses',
      'Peeks',
      'Efficiency',
      'Size',
    ]);
    // 600 for matches, 700 for streaks and 300 for efficiency; the miss and the peek found nothing to take.
    await expect(page.locator('#final-score')).toHaveText('1,600');
  });
});

/** Runs in the page: the cards that are too small to tap, off the screen or under a panel. */
function misplaced(cards) {
  const panels = [...document.querySelectorAll('.corner, .seats li')].map((panel) => panel.getBoundingClientRect());
  const isWellPlaced = (card) => {
    const { left, right, top, bottom } = card.getBoundingClientRect();
    const isCovered = panels.some(
      (panel) => panel.left < right && left < panel.right && panel.top < bottom && top < panel.bottom,
    );
    const isInside = left >= 0 && right <= innerWidth && bottom <= innerHeight;
    return isInside && !isCovered && Math.min(card.offsetWidth, card.offsetHeight) >= 44;
  };
  return cards.filter((card) => !isWellPlaced(card)).map((card) => card.ariaLabel);
}

test('on every screen the cards are large enough and clear of the panels @full', async ({ arcade }) => {
  const { page } = arcade;
  const sixSeats = { mode: 'versus', seat3: 'person', seat4: 'person', seat5: 'person', seat6: 'person' };
  for (const chosen of [{ size: 'easy' }, { size: 'normal' }, { size: 'expert', ...sixSeats }, { size: 'expert' }]) {
    await startKnown(arcade, chosen);
    for (const screen of ['640×360', '390×844', '360×640', '1280×720']) {
      const [width, height] = screen.split('×').map(Number);
      await page.setViewportSize({ width, height });
      // The page hears of its new size in real time.
      await expect(async () => {
        await arcade.advance(1000, 100);
        expect(await page.locator('.cards button').evaluateAll(misplaced), `${chosen.size} at ${screen}`).toEqual([]);
      }).toPass({ timeout: 10_000 });
    }
  }
});

test.describe('in pictures', () => {
  test.use({ pictures: true, viewport: { width: 640, height: 360 }, contextOptions: { reducedMotion: 'reduce' } });

  test('a card is drawn under its button, and a pause covers it and stops the clock @full', async ({ arcade }) => {
    const { page } = arcade;
    await startKnown(arcade, { size: 'expert' });
    const { x, y, width, height } = await cardAt(page, 9).boundingBox();
    const clip = { x: x + width / 3, y: y + height / 3, width: width / 3, height: height / 3 };
    async function pictures() {
      const playing = await arcade.picture(undefined, { clip });
      await page.keyboard.press('Escape');
      const paused = await arcade.picture(undefined, { clip, animations: 'disabled' });
      await arcade.advance(5000, 250);
      await arcade.button('Resume').click();
      await arcade.advance(32);
      return { playing, paused };
    }
    const down = await pictures();
    await pairsPlayer(arcade).flip(9);
    const up = await pictures();
    expect(up.playing.equals(down.playing)).toBe(false);
    expect(up.paused.equals(down.paused)).toBe(true);
    await expect(page.locator('#timer')).toHaveText('00:00');
  });
});

test('a computer plays for someone who steps away, and stops when they are back @full', async ({ arcade }) => {
  const { page } = arcade;
  const [[first], [second]] = await startKnown(arcade, { mode: 'versus', seat1: 'person', seat2: 'person' });
  const { flip } = pairsPlayer(arcade);
  async function choose(name) {
    await page.keyboard.press('Escape');
    await arcade.button(name).click();
    await arcade.advance(32);
  }
  for (const place of [first, second]) await flip(place);
  await arcade.advance(1000, 100);
  await choose('Computer plays for Player 2');
  await expect(page.locator('#turn')).toHaveText('Computer playing');
  await expect(page.locator('.seats li').nth(1).getByRole('img', { name: 'Computer playing' })).toBeVisible();
  await flip(first);
  expect(await facesUp(page)).toEqual([]);
  await arcade.advance(1400, 100);
  expect(await facesUp(page)).toHaveLength(1);

  await choose('Player 2 is back');
  await arcade.advance(3000, 100);
  await expect(page.locator('#turn')).toHaveText('Player 2’s turn');
  await expect(page.locator('#moves')).toHaveText('1');
  await page.locator('.can-pick').first().click();
  await arcade.advance(32);
  await expect(page.locator('#moves')).toHaveText('2');
});
