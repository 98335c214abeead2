// What the code of each route is given, and gives.
import type { AnswerOf, BOARD_ROUTES, BoardRouteName } from '@sundown/arcade/headless';
import type * as v from 'valibot';
import type { Database } from '../database/database.ts';
import type { Queries } from '../database/tables.ts';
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

type PlayerOf<Route> = Route extends { token: 'needed' } ? Bearer : Bearer | undefined;

export interface Asked<Route = object> extends Services, Call {
  /** As they were when the request came. */
  player: PlayerOf<Route>;
  /** Makes sure that the player is still there, and gives `work` them as they are now: perhaps banned, or renamed. */
  write<T>(this: void, work: (db: Queries, writer: PlayerOf<Route>) => Promise<T>): Promise<T>;
  query: Parsed<Route, 'query'>;
  body: Parsed<Route, 'body'>;
}

export type Handlers = {
  [Name in BoardRouteName]: (asked: Asked<(typeof BOARD_ROUTES)[Name]>) => Promise<AnswerOf<Name>>;
};
