// What every route shares: the origin check, CORS, JSON both ways, and refusals.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { LIMITS } from '@sundown/arcade/headless';
import type { Log } from '../log.ts';
import type { Metrics } from '../metrics.ts';
import { pathOf } from './files.ts';
import { Refused } from './refusal.ts';

export interface Call {
  request: IncomingMessage;
  /** The client's, as limits count it. */
  address: string;
  /** The parts of the path that its route names. */
  params: Record<string, string>;
  /** To add to an answer of 200. */
  headers: Record<string, string>;
}

/** An object is sent as JSON, and a string as plain text. Throw `Refused` for anything but 200. */
type Answer = (call: Call) => Promise<object | string> | object | string;

/** By path, and then by method. In a path, `{name}` stands for one part and `{name+}` for all the rest. */
export type Routes = Record<string, Partial<Record<string, Answer>>>;

export interface Gate {
  addressOf(this: void, request: IncomingMessage): string;
  isAllowed(this: void, request: IncomingMessage): boolean;
  log: Log;
  metrics: Metrics;
}

/** Reads no further than `limit` bytes, and gives undefined for a longer body. */
export async function readBody(request: IncomingMessage, limit: number): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      length += chunk.length;
      if (length > limit) return undefined;
      chunks.push(chunk);
    }
  } catch {
    throw new Refused('malformed', { message: 'The body was cut short.' });
  }
  return Buffer.concat(chunks);
}

export async function readJson(request: IncomingMessage, limit: number): Promise<unknown> {
  const body = await readBody(request, limit);
  if (!body) throw new Refused('malformed', { status: 413, message: `The body is past the limit of ${limit} bytes.` });
  try {
    return JSON.parse(body.toString());
  } catch {
    throw new Refused('malformed', { message: 'The body is not JSON.' });
  }
}

function patternOf(route: string) {
  const groupOf = (_: string, name: string, rest: string) => `(?<${name}>${rest ? '.' : '[^/]'}+)`;
  return new RegExp(`^${route.replaceAll('.', '\\.').replace(/\{(\w+)(\+?)\}/g, groupOf)}$`);
}

/** Hanging up on a client that is still sending can cost it the answer, so a body of a sane length is let through. */
function dropBody(response: ServerResponse) {
  if (Number(response.req.headers['content-length']) <= LIMITS.runFile) response.req.resume();
  else response.setHeader('Connection', 'close');
}

function send(response: ServerResponse, status: number, body: object | string, headers: Call['headers']) {
  const isText = typeof body === 'string';
  if (status >= 400 && !response.req.complete) dropBody(response);
  response.writeHead(status, {
    'Content-Type': isText ? 'text/plain; charset=utf-8' : 'application/json',
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
    ...headers,
  });
  response.end(isText ? body : JSON.stringify(body));
}

/** Gives a handler, which calls `next` for a request that is neither a route's nor under `/api/`. */
export function createApi(routes: Routes, { addressOf, isAllowed, log, metrics }: Gate) {
  const patterns = Object.keys(routes).map((path) => ({ path, pattern: patternOf(path) }));

  async function answer(path: string, call: Call, response: ServerResponse) {
    const { method, headers } = call.request;
    const isWelcome = isAllowed(call.request);
    // Any page may read that it is refused, so that it can say why.
    if (headers.origin) response.setHeader('Access-Control-Allow-Origin', headers.origin).setHeader('Vary', 'Origin');
    response.setHeader('Access-Control-Expose-Headers', 'Retry-After');
    if (!isWelcome) throw new Refused('origin');
    if (!routes[path]) throw new Refused('notFound');
    const route = routes[path][method === 'HEAD' ? 'GET' : method!];
    if (route) return route(call);
    const methods = Object.keys(routes[path]).join(', ');
    response.setHeader('Allow', methods);
    if (method !== 'OPTIONS') throw new Refused('method');
    response.setHeader('Access-Control-Allow-Methods', methods);
    response.setHeader('Access-Control-Allow-Headers', 'Content-Type, Authorization');
    response.setHeader('Access-Control-Max-Age', 7200);
    return '';
  }

  /** `path` is the route's own, so that no code in a request's path reaches the log. */
  async function respond(path: string, params: Call['params'], request: IncomingMessage, response: ServerResponse) {
    const address = addressOf(request);
    const call = { request, address, params, headers: {} };
    try {
      send(response, 200, await answer(path, call, response), call.headers);
    } catch (error) {
      if (!(error instanceof Refused)) log.error({ err: error, path }, 'A request failed');
      const { status, code, message, headers } = error instanceof Refused ? error : new Refused('unavailable');
      metrics.refusals.inc({ reason: code });
      log.debug({ path, address, origin: request.headers.origin, reason: code }, 'Refused');
      send(response, status, { code, message }, headers);
    }
  }

  return (request: IncomingMessage, response: ServerResponse, next: () => void) => {
    const path = pathOf(request) ?? '';
    const route = patterns.find(({ pattern }) => pattern.test(path));
    if (route) void respond(route.path, { ...route.pattern.exec(path)!.groups }, request, response);
    else if (path.startsWith('/api/')) void respond('/api/', {}, request, response);
    else next();
  };
}
