import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { serveFiles } from './files.ts';

const folder = mkdtempSync(join(tmpdir(), 'sundown-serve-'));
const site = join(folder, 'site');
const content = 'howdy '.repeat(1000);
const FILES = [
  ['index.html', 'text/html', 'gzip', 'no-cache'],
  ['sw.js', 'javascript', 'gzip', 'no-cache'],
  ['manifest.webmanifest', 'application/manifest+json', null, 'no-cache'],
  ['assets/a.css', 'text/css', 'gzip', 'immutable'],
  ['assets/a.woff2', 'font/woff2', null, 'immutable'],
  ['assets/a.ogg', 'audio/ogg', null, 'immutable'],
];
mkdirSync(join(site, 'assets'), { recursive: true });
for (const [file] of [...FILES, ['../beside.txt']]) writeFileSync(join(site, file), content);

const server = createServer(serveFiles(site));
await once(server.listen(0, '127.0.0.1'), 'listening');
const { port } = server.address();
const address = `http://127.0.0.1:${port}/`;
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

/** Unlike `fetch`, it sends the path and the headers as they are. */
async function ask(path, headers = {}, method = 'GET') {
  const [response] = await once(
    get(address, { path, headers, method, signal: AbortSignal.timeout(20_000) }),
    'response',
  );
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}
const statusOf = async (path, headers) => (await ask(path, headers)).status;
const GZIP = { 'Accept-Encoding': 'gzip' };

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

test('heeds the other conditions, in their order', async () => {
  const { etag, 'last-modified': modified } = (await ask('/')).headers;
  expect(await statusOf('/', { 'If-None-Match': `"other", ${etag}` })).toBe(304);
  expect(await statusOf('/', { 'If-Modified-Since': modified })).toBe(304);
  expect(await statusOf('/', { 'If-Modified-Since': modified, 'If-None-Match': '"other"' })).toBe(200);
  expect(await statusOf('/', { 'If-Match': '"other"' })).toBe(412);
  expect(await statusOf('/', { Range: 'bytes=0-1', 'If-Range': modified })).toBe(206);
  expect(await statusOf('/', { Range: 'bytes=0-1', 'If-Range': '"other"' })).toBe(200);
  // A weak tag does not vouch for single bytes.
  expect(await statusOf('/', { Range: 'bytes=0-1', 'If-Range': etag })).toBe(200);
  expect((await ask('/', { 'If-None-Match': etag })).headers).toMatchObject({
    etag,
    vary: 'Accept-Encoding',
    'cache-control': 'no-cache',
  });
});

test.each([
  ['0-0', 0, 0],
  ['2-3000', 2, 3000],
  ['5990-', 5990, 5999],
  ['5990-9999', 5990, 5999],
  ['-4', 5996, 5999],
])('gives the range %s as those very bytes, also where gzip is welcome', async (range, first, last) => {
  const { status, headers, body } = await ask('/sw.js', { Range: `bytes=${range}`, ...GZIP });
  expect([status, headers['content-range'], headers['content-encoding']]).toEqual([
    206,
    `bytes ${first}-${last}/6000`,
    undefined,
  ]);
  expect(body).toBe(content.slice(first, last + 1));
});

test.each(['bytes=-9999', 'bytes=0-1,9-10', 'lines=1-2'])('gives the whole file for the range %s', async (Range) => {
  expect(await ask('/sw.js', { Range })).toMatchObject({ status: 200, body: content });
});

test.each(['100-50', '6000-', '-0'])('can’t give the range %s', async (range) => {
  const answer = await ask('/sw.js', { Range: `bytes=${range}` });
  expect(answer).toMatchObject({ status: 416, headers: { 'content-range': 'bytes */6000' } });
});

test.each([
  ['gzip;q=0', undefined],
  ['gzip;q=0, *', undefined],
  ['gzip;q=0.1, identity', undefined],
  ['br', undefined],
  ['*', 'gzip'],
  ['br, GZIP', 'gzip'],
])('answers Accept-Encoding: %s with %s', async (accepted, encoding) => {
  expect((await ask('/sw.js', { 'Accept-Encoding': accepted })).headers['content-encoding']).toBe(encoding);
});

test.each([{}, GZIP])('answers HEAD as it does GET, and ignores its range: %j', async (accepted) => {
  const { date: _, 'transfer-encoding': __, ...headers } = (await ask('/sw.js', accepted)).headers;
  const head = await ask('/sw.js', { ...accepted, Range: 'bytes=0-1' }, 'HEAD');
  expect(head).toEqual({ status: 200, body: '', headers: { ...headers, date: expect.any(String) } });
});

test.each(['/index', '/?a=%', '/sw.js?v=2', `${address}sw.js`])('finds %s', async (path) => {
  expect(await ask(path)).toMatchObject({ status: 200, body: content });
});

test.each([
  ['/assets/gone.js', 404],
  ['/assets/', 404],
  [`/${'a'.repeat(5000)}`, 404],
  ['/../beside.txt', 404],
  ['/%2e%2e%2fbeside.txt', 403],
  ['/%', 400],
  ['/%00', 400],
  ['http://[/', 400],
])('refuses path %#, and no cache keeps that', async (path, status) => {
  expect(await ask(path)).toMatchObject({ status, headers: { 'cache-control': 'no-cache' } });
});

test('answers whatever is asked, without an error of its own', async () => {
  const jumble = (...parts) => fc.array(fc.constantFrom(...parts), { maxLength: 6 }).map((chosen) => chosen.join(''));
  const value = jumble('0', '7', '99999999999999999999', '-', ',', ';q=', '*', '"', 'W/', 'gzip', 'é');
  const headers = fc.record(
    {
      Range: value.map((range) => `bytes=${range}`),
      'If-Range': value,
      'If-None-Match': value,
      'Accept-Encoding': value,
    },
    { requiredKeys: [] },
  );
  const path = fc.oneof(fc.constant('sw.js'), jumble('/', '\\', '..', '%', '%ff', '%2f', '?', '#', ':', 'assets'));
  await fc.assert(
    fc.asyncProperty(path, headers, async (rest, asked) => (await statusOf(`/${rest}`, asked)) < 500),
    { seed: 1873, numRuns: 200 },
  );
});

describe.runIf(existsSync('/dev/fd'))('a download that is given up closes its file', () => {
  const descriptors = () => readdirSync('/dev/fd').length;
  const requestFor = (encoding) => `GET /long.txt HTTP/1.1\r\nHost: here\r\nAccept-Encoding: ${encoding}\r\n\r\n`;
  beforeAll(() => writeFileSync(join(site, 'long.txt'), randomBytes(16_000_000)));

  test.each([
    ['midway', requestFor('identity'), (socket) => once(socket, 'data')],
    ['midway through gzip', requestFor('gzip'), (socket) => once(socket, 'data')],
    ['before it begins', requestFor('identity'), () => once(server, 'request')],
    ['while it waits behind another', requestFor('identity').repeat(3), (socket) => once(socket, 'data')],
  ])('%s', async (_, request, moment) => {
    const before = descriptors();
    for (let count = 0; count < 10; count++) {
      const socket = connect(port, '127.0.0.1');
      socket.write(request);
      await moment(socket);
      socket.destroy();
    }
    await statusOf('/');
    await expect.poll(descriptors, { timeout: 10_000 }).toBeLessThanOrEqual(before + 2);
  });
});

test('only reads', async () => {
  expect((await fetch(address, { method: 'POST' })).status).toBe(405);
});
