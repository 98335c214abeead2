import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { isLoopback } from './addresses.ts';
import { isForLoopback } from './origins.ts';

const OF_A_PROXY_OR_PAGE = ['forwarded', 'x-forwarded-for', 'x-real-ip', 'origin'];

const digest = (text: string) => createHash('sha256').update(text).digest();

/** The operator has the token. Where none is set, they ask from this machine, and through no proxy. */
export function isOperator(request: IncomingMessage, token?: string): boolean {
  const { headers, socket } = request;
  if (token) return timingSafeEqual(digest(headers.authorization ?? ''), digest(`Bearer ${token}`));
  const isDirect = OF_A_PROXY_OR_PAGE.every((name) => !(name in headers));
  return isDirect && isLoopback(socket.remoteAddress ?? '') && isForLoopback(request);
}
