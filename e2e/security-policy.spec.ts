import { GAMES } from '../apps/arcade/src/games/index.ts';
import { expect, test } from './support/arcade.ts';

const ROUTES = [
  '',
  'daily',
  'records',
  'boards',
  'badges',
  'store',
  'room',
  'editor',
  ...GAMES.map(({ id }) => id),
  'settings',
];

test('no page breaks the policy or asks another host, and the settings lead to the notices', async ({
  arcade,
  baseURL,
}) => {
  const asked = [];
  arcade.page.on('request', (request) => asked.push(request.url()));
  await arcade.page.goto('lab.html');
  for (const route of ROUTES) await arcade.open(`#/${route}`);
  expect(asked.filter((url) => !url.startsWith(baseURL) && !url.startsWith('data:'))).toEqual([]);

  const link = await arcade.page.getByRole('link', { name: 'Third-party notices' }).getAttribute('href');
  const notices = await (await arcade.page.request.get(link)).text();
  for (const part of [
    /^bitecs .*MPL-2\.0/m,
    /^@fontsource\/rye .*OFL/m,
    /^Sundown Poster .*Rye/m,
    /^three /m,
    /^workbox-core /m,
    /SIL OPEN FONT/,
    /^sugar-high .*\nSource.*\n=+\n[^=]*Permission is hereby granted/m,
  ]) {
    expect(notices).toMatch(part);
  }
});

for (const path of ['index.html', 'lab.html']) {
  test(`${path} runs no inline script and takes no inline style`, async ({ arcade }) => {
    await arcade.page.goto(path);
    const effects = await arcade.page.evaluate(() => {
      const add = (tag, textContent) =>
        document.head.append(Object.assign(document.createElement(tag), { textContent }));
      add('script', 'window.hasRun = true');
      add('style', 'body { order: 7 }');
      return ['hasRun' in window, getComputedStyle(document.body).order];
    });
    expect(effects).toEqual([false, '0']);
    await expect.poll(() => arcade.errors.filter((error) => error.includes('Content Security Policy')).length).toBe(2);
    arcade.errors.splice(0, 2);
  });
}
