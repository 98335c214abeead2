import { expect, test } from './support/arcade.ts';
import { storedData } from './support/visits.ts';
import { sayIn } from './support/words.ts';

const choose = ({ page }, name) => page.getByRole('radio', { name }).click();
const expectLanguage = ({ page }, tag) => expect(page.locator('html')).toHaveAttribute('lang', tag);

test.describe(() => {
  test.use({ contextOptions: { locale: 'pt-PT' } });

  test('the language is the browser’s until the settings choose another, and only that one is fetched', async ({
    arcade,
  }) => {
    const { page } = arcade;
    const fetched = new Set();
    page.on('request', (request) => fetched.add(/\/words\/(.*?)\//.exec(request.url())?.[1]));
    await arcade.open('#/settings');
    await expectLanguage(arcade, 'pt-BR');
    await page.getByRole('textbox').fill('Kid');
    expect([...fetched].filter(Boolean)).toEqual(['pt-BR']);

    await choose(arcade, '日本語');
    await expectLanguage(arcade, 'ja');
    await expect(page.locator('h1')).toHaveText(sayIn('ja')('Settings'));
    expect(await page.title()).toContain(await page.locator('h1').textContent());
    await expect(page.getByRole('radio', { name: '日本語' })).toBeFocused();
    await expect(page.getByRole('textbox')).toHaveValue('Kid');

    fetched.clear();
    await page.reload();
    await arcade.loaded();
    await expectLanguage(arcade, 'ja');
    expect([...fetched].filter(Boolean)).toEqual(['ja']);

    const stored = await storedData(page);
    await arcade.open('?lang=de#/settings');
    await expectLanguage(arcade, 'de');
    expect(await storedData(page)).toEqual(stored);
    await page.locator('#language input').first().click();
    await expectLanguage(arcade, 'pt-BR');
    expect(page.url()).not.toContain('lang');
  });
});
