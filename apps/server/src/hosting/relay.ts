import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { pipeline, type Duplex } from 'node:stream';

/** Marks a socket that has been relayed, so that none goes round for ever. */
export const RELAYED = 'x-sundown-relayed';
const PATIENCE = 5000;

/** Passes a socket on to the process that has its room: a page's policy lets it connect to one origin only. */
export function relay(
  request: IncomingMessage,
  page: Duplex,
  target: URL,
  address: string,
  onError: (error: Error) => void,
) {
  const handshake = Object.entries(request.headers).filter(([name]) =>
    /^(sec-websocket-|connection$|upgrade$)/.test(name),
  );
  const headers = { ...Object.fromEntries(handshake), 'x-forwarded-for': address.replace('/64', ''), [RELAYED]: '1' };
  const onward = (target.protocol === 'https:' ? httpsRequest : httpRequest)(target, { headers, agent: false });
  const timer = setTimeout(() => onward.destroy(new Error('No answer')), PATIENCE);
  onward.on('close', () => clearTimeout(timer));
  onward.on('response', ({ statusCode }) => onward.destroy(new Error(`It answered ${statusCode}`)));
  onward.on('error', (error) => {
    page.destroy();
    onError(error);
  });
  onward.on('upgrade', (answer, home, head) => {
    const lines = Object.entries(answer.headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    page.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join('')}\r\n`);
    page.write(head);
    pipeline(page, home.setNoDelay(), page, () => {});
  });
  onward.end();
}
