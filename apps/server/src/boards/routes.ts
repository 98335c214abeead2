// Turns the contract's table into routes: it checks the token, the query and the body, and then calls the handler.
import { BOARD_ROUTES, type BoardRoute, type BoardRouteName } from '@sundown/arcade/headless';
import * as v from 'valibot';
import { readJson, type Call, type Routes } from '../http/api.ts';
import { Refused } from '../http/refusal.ts';
import { boardPages } from './board-pages.ts';
import { daily } from './daily.ts';
import { groups } from './groups.ts';
import type { Asked, Handlers, Services } from './handler.ts';
import { news } from './news.ts';
import { getMyData } from './player-data.ts';
import { players } from './players.ts';
import { sendRun } from './runs.ts';
import { singleEntries } from './single-entries.ts';
import { bearerOf, identify } from './tokens.ts';
import { gallery } from './tracks/gallery.ts';

const HANDLERS: Handlers = {
  ...players,
  getMyData,
  ...news,
  sendRun,
  ...daily,
  ...boardPages,
  ...singleEntries,
  ...groups,
  ...gallery,
};

/** In bytes. */
const LONGEST_JSON = 4096;

function parse(schema: v.GenericSchema, data: unknown, part: string) {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (success) return output;
  const field = v.getDotPath(issues[0]);
  throw new Refused('malformed', { message: `The ${part}${field ? `’s ${field}` : ''} is missing or not valid.` });
}

function readQuery(schema: NonNullable<BoardRoute['query']>, { request }: Call) {
  const given = new URLSearchParams(request.url!.replace(/^[^?]*/, ''));
  const fields = Object.entries(schema.entries).flatMap(([key, field]) => {
    const text = given.get(key);
    if (text === null) return [];
    return [[key, /^\d+$/.test(text) && field.expects.includes('number') ? Number(text) : text]];
  });
  return parse(schema, Object.fromEntries(fields), 'query');
}

async function answer(name: BoardRouteName, call: Call, services: Services): Promise<object> {
  const route: BoardRoute = BOARD_ROUTES[name];
  const { authorization } = call.request.headers;
  services.limits.take('requests', call.address);
  // So that a flood of runs costs the database nothing.
  if (route.body === 'run') services.pool.refuseIfFull();
  const hasToken = route.token === 'needed' || (route.token && authorization !== undefined);
  const player = hasToken ? await identify(services, /^Bearer +(.+)/i.exec(authorization ?? '')?.[1] ?? '') : undefined;
  const query = route.query && readQuery(route.query, call);
  const body =
    typeof route.body === 'object' ? parse(route.body, await readJson(call.request, LONGEST_JSON), 'body') : undefined;
  const write: Asked['write'] = async (work) => {
    if (!player) return services.write((db) => work(db, undefined));
    if (route.body !== 'run') services.limits.take('ownChanges', player.id);
    return services.write(async (db) => work(db, await bearerOf(db, player.hash)));
  };
  return HANDLERS[name]({ ...services, ...call, player, query, body, write } as never);
}

export function routesOf(services: Services): Routes {
  const routes: Routes = {};
  for (const name of Object.keys(BOARD_ROUTES) as BoardRouteName[]) {
    const { path, method } = BOARD_ROUTES[name];
    (routes[path.replace('{board}', '{board+}')] ??= {})[method] = (call) => answer(name, call, services);
  }
  return routes;
}
