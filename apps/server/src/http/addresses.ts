import type { IncomingMessage } from 'node:http';
import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';
import proxyAddr from 'proxy-addr';
import type { Log } from '../log.ts';
import { StartError } from '../settings.ts';

/** For a URL's host name too, which has IPv6 in brackets. */
const parse = (text: string) => {
  const bare = text.replace(/^\[(.*)\]$/, '$1');
  return ipaddr.isValid(bare) ? ipaddr.process(bare) : undefined;
};

export const isAddress = (text: string) => parse(text) !== undefined;
export const isLoopback = (text: string) => text === 'localhost' || parse(text)?.range() === 'loopback';

/** What limits are counted by. One household has a whole /64 of IPv6. */
function groupOf(text: string): string | undefined {
  const address = parse(text);
  if (!(address instanceof ipaddr.IPv6) || address.range() === 'loopback') return address?.toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}

function compileTrust(proxies: readonly string[]) {
  try {
    return proxyAddr.compile([...proxies]);
  } catch {
    throw new StartError('--trust-proxy takes addresses, subnets such as 10.0.0.0/8, or loopback.');
  }
}

/** Gives a function that says whose a request is: the nearest address on its way that is not a trusted proxy. */
export function createAddressReader(proxies: readonly string[], log: Log) {
  const trusts = compileTrust(proxies);
  let hasWarned = proxies.length > 0;
  return (request: IncomingMessage): string => {
    if (!hasWarned && request.headers['x-forwarded-for']) {
      hasWarned = true;
      log.warn('X-Forwarded-For is ignored, so all who come through a proxy count as one. See --trust-proxy.');
    }
    // Some proxies add the port.
    const address = proxyAddr(request, trusts)?.replace(/^(\[.*\]|[\d.]+):\d+$/, '$1');
    return groupOf(address ?? '') ?? 'unknown';
  };
}

/** This machine's addresses on its networks, the likeliest for a phone first. A home's is seldom a container's 172. */
export function networkAddresses(interfaces = networkInterfaces()): string[] {
  const rank = (address: string) => [/^192\.168\./, /^10\./, /^172\./, /./].findIndex((kind) => kind.test(address));
  return Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((a, b) => rank(a) - rank(b));
}
