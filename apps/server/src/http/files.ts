import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import send from '@fastify/send';
import Negotiator from 'negotiator';

const WORTH_COMPRESSING = /text|javascript|\/json|xml/;
const SUFFIX_RANGE = /^bytes=-0*[1-9]\d*$/;

/** A request names a path, or a whole address as it would to a proxy. */
export function pathOf({ url = '' }: IncomingMessage): string | undefined {
  const address = url.startsWith('/') ? `http://localhost${url}` : url;
  return URL.canParse(address) ? new URL(address).pathname : undefined;
}

/** The library answers three kinds of range against RFC 9110. Each gets the whole file instead. */
async function lookUp(request: IncomingMessage, path: string, root: string) {
  const { method, headers } = request;
  const look = () => send(request, path, { root, extensions: ['html'] });
  if (method === 'HEAD' || String(headers['if-range']).startsWith('W/')) delete headers.range;
  const found = await look();
  const isLongSuffix = found.statusCode === 416 && SUFFIX_RANGE.test(headers.range ?? '');
  if (!isLongSuffix) return found;
  delete headers.range;
  return look();
}

/** Answers from the files in `root`, as they are at that moment. Rejects if the client leaves or the disk fails. */
async function answer(request: IncomingMessage, response: ServerResponse, root: string) {
  const { method } = request;
  response.setHeader('Cache-Control', 'no-cache').setHeader('X-Content-Type-Options', 'nosniff');
  if (method !== 'GET' && method !== 'HEAD') return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  const path = pathOf(request);
  if (path === undefined) return void response.writeHead(400).end();

  // An answer that waits behind another is never told that the client has left, so it opens no file before its turn.
  if (!response.socket) await once(response, 'socket');
  const { statusCode, headers, stream, type } = await lookUp(request, path, root);
  // The name of each file in assets/ holds a hash of its content.
  const isImmutable = type === 'file' && path.startsWith('/assets/');
  headers['Cache-Control'] = isImmutable ? 'max-age=31536000, immutable' : 'no-cache';
  headers.Vary = 'Accept-Encoding';
  // A range counts the bytes of the file as it is, so only a whole file is compressed.
  const isCompressed =
    statusCode === 200 &&
    WORTH_COMPRESSING.test(headers['Content-Type']) &&
    new Negotiator(request).encoding(['gzip', 'identity']) === 'gzip';
  if (isCompressed) {
    headers['Content-Encoding'] = 'gzip';
    delete headers['Content-Length'];
    delete headers['Accept-Ranges'];
  }
  response.writeHead(statusCode, headers);
  await (isCompressed ? pipeline(stream, createGzip(), response) : pipeline(stream, response));
}

/** Gives a handler for the files in `root`. A failure ends its own connection and no more. */
export const serveFiles = (root: string) => (request: IncomingMessage, response: ServerResponse) =>
  void answer(request, response, root).catch(() => response.destroy());
