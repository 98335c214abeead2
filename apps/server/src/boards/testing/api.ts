// Asks a server's boards as a page would, by the names in `BOARD_ROUTES`.
import { BOARD_ROUTES, packRun } from '@sundown/arcade/headless';

/** `parts` has the parts of the path by their names, and `token`, `query`, `body` and `headers`. */
export function requestFor(name, { token, query, body, headers, ...params } = {}) {
  const { method, path, body: kind } = BOARD_ROUTES[name];
  const address = path.replace(/\{(\w+)\}/g, (_, part) => params[part]).slice(1);
  const isRaw = body === undefined || typeof body === 'string' || body instanceof Uint8Array;
  return {
    address: query ? `${address}?${new URLSearchParams(query).toString()}` : address,
    method,
    headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
    body: isRaw ? body : kind === 'run' ? packRun(body) : JSON.stringify(body),
  };
}

/** `onAnswer(name, answer)` sees each answer first. */
export function clientOf(url, onAnswer) {
  /** Gives the answer, whatever its status. */
  async function attempt(name, parts) {
    const { address, ...request } = requestFor(name, parts);
    const response = await fetch(url + address, request);
    const answer = { status: response.status, headers: response.headers, body: await response.json() };
    onAnswer?.(name, answer);
    return answer;
  }

  /** Gives the body of a 200, and throws for anything else. */
  async function ask(name, parts) {
    const { status, body } = await attempt(name, parts);
    if (status !== 200) throw new Error(`${name} gave ${status} ${body.code}: ${body.message}`);
    return body;
  }

  /** Such as `409 copied`. */
  async function refusal(name, parts) {
    const { status, body } = await attempt(name, parts);
    return `${status} ${body.code}`;
  }

  return { attempt, ask, refusal, join: (name) => ask('createPlayer', { body: { name } }) };
}
