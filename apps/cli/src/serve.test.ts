import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { addressOf, serve } from './serve.ts';

const folder = mkdtempSync(join(tmpdir(), 'sundown-serve-'));
const site = join(folder, 'site');
const content = 'howdy '.repeat(1000);
const FILES = [
  ['index.html', 'text/html', 'gzip', 'no-cache'],
  ['sw.js', 'text/javascript', 'gzip', 'no-cache'],
  ['manifest.webmanifest', 'application/manifest+json', null, 'no-cache'],
  ['assets/a.css', 'text/css', 'gzip', 'immutable'],
  ['assets/a.woff2', 'font/woff2', null, 'immutable'],
  ['assets/a.ogg', 'audio/ogg', null, 'immutable'],
];
mkdirSync(join(site, 'assets'), { recursive: true });
for (const [file] of [...FILES, ['../beside.txt']]) writeFileSync(join(site, file), content);

const server = await serve(site, 0);
const address = addressOf(server);
const { port } = server.address();
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

/** Unlike `fetch`, it sends the path and the headers as they are. */
const statusOf = (path, headers) =>
  new Promise((resolve) => get(address, { path, headers }, (response) => resolve(response.resume().statusCode)));

test('listens on loopback only', () => {
  expect(server.address().address).toBe('127.0.0.1');
});

test.each(FILES)('serves %s as %s', async (file, type, encoding, caching) => {
  const response = await fetch(address + file, { headers: { 'Accept-Encoding': 'gzip' } });
  expect(await response.text()).toBe(content);
  expect(response.headers.get('Content-Type')).toContain(type);
  expect(response.headers.get('Content-Encoding')).toBe(encoding);
  expect(response.headers.get('Cache-Control')).toContain(caching);
});

test('does not send an unchanged page twice', async () => {
  const { headers } = await fetch(address, { method: 'HEAD' });
  expect(await statusOf('/', { 'If-None-Match': headers.get('ETag') })).toBe(304);
});

test.each(['/assets/gone.js', '/../beside.txt', '/%2e%2e%2fbeside.txt', '/%', '/%00'])('has no %s', async (path) => {
  expect(await statusOf(path)).toBe(404);
});

test('only reads', async () => {
  expect((await fetch(address, { method: 'POST' })).status).toBe(405);
});

test('says that a port is in use, and that the site is not built', async () => {
  await expect(serve(site, port)).rejects.toThrow(`Port ${port} is in use. Choose another with --port.`);
  await expect(serve(join(folder, 'nowhere'), 0)).rejects.toThrow('not built');
});
