import { expect, test } from './support/arcade.ts';

test('Rally’s cards are radio buttons that show each track and kart, all in view', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/rally');
  await expect(arcade.button('Play')).toBeFocused();
  for (const radio of await page.getByRole('radio').all()) await expect(radio).toBeInViewport({ ratio: 0.99 });

  const roads = await page
    .locator('.track-map path:last-child')
    .evaluateAll((paths) => paths.map((path) => path.getAttribute('d')));
  expect(new Set(roads).size).toBe(8);
  const shareOf = (kart, figure) =>
    page
      .locator('label', { has: page.getByRole('radio', { name: kart, exact: true }) })
      .getByText(figure)
      .evaluate((bar) => Number(bar.style.getPropertyValue('--share')));
  expect(await shareOf('Bison', 'Speed')).toBeGreaterThan(await shareOf('Mustang', 'Speed'));
  expect(await shareOf('Jackrabbit', 'Turning')).toBeGreaterThan(await shareOf('Mustang', 'Turning'));

  await page.getByRole('radio', { name: 'Red Canyon', exact: true }).focus();
  await page.keyboard.press('ArrowRight');
  await expect(page).toHaveURL(/track=dune-flats/);
  await expect(page.getByText('Rescue')).toBeHidden();
  await arcade.button('Change controls').click();
  await expect(page.getByText('Rescue')).toBeVisible();
});

test('a party game’s setup explains it in pictures, or in words @full', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/bank-job');
  const [pictures, words] = [page.getByRole('figure', { name: /A robber/ }), page.getByText('lose a tumbler')];
  await expect(pictures.getByRole('listitem')).toHaveText([/Hold/, /Let go/, /Open it first/]);
  await expect(words).toBeHidden();
  await expect(arcade.button('Play')).toHaveAccessibleDescription(/lose a tumbler/);
  await arcade.button('Rules in words').click();
  await expect(words).toBeVisible();
  await expect(pictures).toBeHidden();
});

test('no setup of Rally scrolls on a laptop @full', async ({ arcade }) => {
  for (const query of [
    'mode=race',
    'mode=cup',
    'mode=cup&cup=frontier',
    'mode=trial',
    'mode=versus',
    'mode=cup&players=2',
  ]) {
    await arcade.open(`#/rally?${query}`);
    await expect(arcade.button('Play')).toBeEnabled();
    const hidden = await arcade.page.locator('.scrolls').evaluate((list) => list.scrollHeight - list.clientHeight);
    expect.soft(hidden, query).toBe(0);
  }
});
