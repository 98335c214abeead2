import { expect } from './arcade.ts';

const WITHIN_A_GAME = { within: 900_000, gap: 450 };

const pickable = ({ page }) => page.locator('.can-pick').first();

/** Runs frames until the page has fetched and shown what matches `selector`. */
export async function untilShown(arcade, selector) {
  await expect
    .poll(
      async () => {
        await arcade.advance(400, 200);
        return arcade.page.locator(selector).count();
      },
      { intervals: [20], timeout: 20_000 },
    )
    .toBeGreaterThan(0);
}

export const untilCard = (arcade) => untilShown(arcade, '.night-card[aria-busy=false]');

/** Watches a demo to its end, in frames of `gap` ms. */
export async function untilChampion(arcade, gap = 450) {
  while ((await arcade.page.locator('body[data-screen=champion]').count()) === 0) await arcade.advance(5000, gap);
}

/** Everyone presses their button on the card, and the game begins. Gives its title. */
export async function getReady(arcade, presses) {
  await untilCard(arcade);
  const title = await arcade.page.locator('h1#title').textContent();
  for (const press of presses) await press();
  await arcade.until('.hud', { gap: 100, within: 2000 });
  return title;
}

/**
 * Plays to the results. Rally and Pairs would wait long for idle people, so there the computer is given every seat that
 * it may take. In Pairs one person must stay, and plays by `turnCard`.
 */
export async function playOut(arcade, choose = (button) => button.click(), turnCard = () => choose(pickable(arcade))) {
  const { page } = arcade;
  const isPlaying = (games) => page.locator(`body[data-screen=playing] .game-page:is(${games})`).count();
  for (let isDone = false; !isDone && (await isPlaying('.rally, .pairs')); await arcade.advance(32)) {
    await choose(arcade.button('Pause'));
    const handOver = page.getByRole('button', { name: /^Computer plays for/ });
    isDone = (await handOver.count()) === 0;
    await choose(isDone ? arcade.button('Resume') : handOver.first());
  }
  while (await isPlaying('.pairs')) {
    await arcade.until('.can-pick, body[data-screen=results]', WITHIN_A_GAME);
    if (await pickable(arcade).count()) await turnCard();
    await arcade.advance(200, 200);
  }
  await arcade.untilScreen('results', WITHIN_A_GAME);
  await arcade.advance(500, 250);
}

/** The rows of the standings, from the top: `[place, name, points]`. */
export const rowsOf = ({ page }) =>
  page
    .locator('.night-table tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => ['td', 'bdi', '.points'].map((part) => row.querySelector(part).textContent)),
    );
