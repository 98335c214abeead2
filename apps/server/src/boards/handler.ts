// What the code of each route is given, and gives.
import type { AnswerOf, BOARD_ROUTES, BoardRouteName } from '@sundown/arcade/headless';
import type * as v from 'valibot';
import type { Database } from '../database/database.ts';
import type { Call } from '../http/api.ts';
import type { Limits } from './limits.ts';
import type { Pool } from './replay/pool.ts';
import type { Bearer } from './tokens.ts';

export interface Services extends Pick<Database, 'read' | 'write'> {
  pool: Pool;
  limits: Limits;
  /** The time of day. */
  now(this: void): number;
}

type Parsed<Route, Part extends string> =
  Route extends Record<Part, infer Schema extends v.GenericSchema> ? v.InferOutput<Schema> : undefined;

/** A route with a token is given a `write` that first makes sure that its player is still there. */
export interface Asked<Route = object> extends Services, Call {
  player: Route extends { token: 'needed' } ? Bearer : Bearer | undefined;
  query: Parsed<Route, 'query'>;
  body: Parsed<Route, 'body'>;
}

export type Handlers = {
  [Name in BoardRouteName]: (asked: Asked<(typeof BOARD_ROUTES)[Name]>) => Promise<AnswerOf<Name>>;
};
