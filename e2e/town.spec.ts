import { expect, test } from './support/arcade.ts';
import { arriveAsVeteran, NICKNAME } from './support/tours.ts';

test.describe(() => {
  test.use({ software: true });
  test('the lobby tells of its champion and its cups, and draws them within the lowest budget', async ({ arcade }) => {
    const { page } = arcade;
    await arriveAsVeteran(arcade);
    await expect(page.getByText(/^Champion /)).toContainText(NICKNAME);
    await expect(page.getByText(/3 Canyon Rally trophies.*greenhorns, deputies, outlaws/)).toBeAttached();
    const { calls, triangles } = await arcade.cost();
    expect(calls).toBeGreaterThan(0);
    expect(calls).toBeLessThanOrEqual(30);
    expect(triangles).toBeLessThanOrEqual(60_000);

    await page.getByRole('link', { name: 'Records' }).click();
    await page.getByRole('radio', { name: 'Games night' }).check();
    await expect(page.getByRole('row')).toHaveText([/Computer.*128 points 6 players/, /McWhammmmond.*McWhammmmond/]);
  });
});
