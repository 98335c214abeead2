import type { IncomingMessage } from 'node:http';
import { hostname } from 'node:os';
import type { Settings } from '../settings.ts';
import { isAddress, isLoopback } from './addresses.ts';

const urlOf = (text = '') => (URL.canParse(text) ? new URL(text) : undefined);

/** Whether the request names this machine as only its own browser would. */
export const isForLoopback = ({ headers }: IncomingMessage) =>
  isLoopback(urlOf(`http://${headers.host}`)?.hostname ?? '');

/** Anybody can point a public name at this machine (DNS rebinding), but none of these. */
const isOwnName = (name: string) =>
  isAddress(name) || /(^|\.)localhost$|\.local$/.test(name) || name === hostname().toLowerCase();

/** Gives a function that says whether a request comes from a page that may use the server, or from no page at all. */
export function createOriginCheck({ allowOrigin, publicUrl }: Pick<Settings, 'allowOrigin' | 'publicUrl'>) {
  const allowed = new Set([...allowOrigin, urlOf(publicUrl)?.origin]);
  return ({ headers: { origin, host } }: IncomingMessage): boolean => {
    if (origin === undefined || allowed.has(origin)) return true;
    const page = urlOf(origin);
    return page !== undefined && page.host === host && isOwnName(page.hostname);
  };
}
