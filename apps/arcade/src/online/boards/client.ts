// Asks a server's boards, by the contract's table of routes.
import * as v from 'valibot';
import { BOARD_REFUSALS, isWorthRetrying, RefusalAnswer, type BoardRefusal } from '../../protocol/boards/refusals.ts';
import { BOARD_ROUTES, type AnswerOf, type BoardRoute, type BoardRouteName } from '../../protocol/boards/routes.ts';

/** Milliseconds, after which the network is taken to be down. A run may wait its turn to be replayed. */
const PATIENCE = 20_000;

/** `offline` is any answer that is not the server's own, such as a proxy's. `unknown` is a newer server's refusal. */
export type FailureReason = BoardRefusal | 'noServer' | 'offline' | 'unknown';

export class BoardsFailure extends Error {
  readonly reason: FailureReason;
  /** Set if the same request may succeed later: the milliseconds to wait, at least. */
  readonly retryAfter?: number;

  constructor(reason: FailureReason, retryAfter?: number) {
    super(reason);
    this.reason = reason;
    this.retryAfter = retryAfter;
  }
}

type PartsOf<Path> = Path extends `${string}{${infer Part}}${infer Rest}` ? Part | PartsOf<Rest> : never;
type BodyOf<Route> = Route extends { body: infer Body }
  ? { body: Body extends v.GenericSchema ? v.InferInput<Body> : string }
  : unknown;
type QueryOf<Route> = Route extends { query: infer Query extends v.GenericSchema }
  ? { query?: v.InferInput<Query> }
  : unknown;

/** The parts that the route's path names, and its `query` and `body`. A run's body is its packed text. */
export type Question<Name extends BoardRouteName, Route = (typeof BOARD_ROUTES)[Name]> = Record<
  PartsOf<(typeof BOARD_ROUTES)[Name]['path']>,
  string
> &
  BodyOf<Route> &
  QueryOf<Route>;

function urlOf(server: URL, { path }: BoardRoute, question: Record<string, unknown>) {
  // A board's id keeps its slashes. The server may be under a folder, so the path is relative.
  const filled = path.replace(/\{(\w+)\}/g, (_, part: string) =>
    String(question[part])
      .split('/')
      .map(encodeURIComponent)
      .join(part === 'board' ? '/' : '%2F'),
  );
  const url = new URL(`.${filled}`, server);
  for (const [key, value] of Object.entries(question.query ?? {}))
    if (value !== undefined) url.searchParams.set(key, String(value));
  return url;
}

function failureOf({ status, headers }: Response, answer: unknown) {
  if (!v.is(RefusalAnswer, answer)) return new BoardsFailure('offline', 0);
  const reason = BOARD_REFUSALS.find((code) => code === answer.code) ?? 'unknown';
  const wait = 1000 * (Number(headers.get('Retry-After')) || 0);
  return new BoardsFailure(reason, isWorthRetrying(status) ? wait : undefined);
}

/** Rejects with a `BoardsFailure`, whatever goes wrong. The token goes only to routes that take one. */
export async function askServer<Name extends BoardRouteName>(
  server: URL,
  name: Name,
  question: Question<Name>,
  token?: string,
): Promise<AnswerOf<Name>> {
  const route: BoardRoute = BOARD_ROUTES[name];
  const { body } = question as { body?: unknown };
  const isJson = typeof route.body === 'object';
  const response = await fetch(urlOf(server, route, question), {
    method: route.method,
    headers: {
      ...(route.token && token && { Authorization: `Bearer ${token}` }),
      ...(isJson && { 'Content-Type': 'application/json' }),
    },
    body: isJson ? JSON.stringify(body) : (body as string | undefined),
    signal: AbortSignal.timeout(PATIENCE),
  }).catch(() => undefined);
  if (!response) throw new BoardsFailure('offline', 0);
  const answer: unknown = await response.json().catch(() => undefined);
  const read = v.safeParse(route.answer, answer);
  if (!response.ok || !read.success) throw failureOf(response, answer);
  return read.output as AnswerOf<Name>;
}
