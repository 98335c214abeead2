// Makes the OpenAPI file from the contract. Only `pnpm openapi` and the tests load this.
import * as contract from '@sundown/arcade/headless';
import { toJsonSchema, toJsonSchemaDefs } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { REFUSALS } from '../../http/refusal.ts';
import { OPERATIONS, PARAMETERS, type Code } from './operations.ts';

type Route = Omit<contract.BoardRoute, 'answer'> & { answer: v.GenericSchema | 'text' };
type Operation = [name: string, route: Route, summary: string, ...refusals: Code[]];

const {
  BOARD_ROUTES,
  BoardPlayer: Player,
  Identity,
  Group,
  Entry,
  Standing,
  SharedTrack,
  NameRequest,
  RefusalAnswer: Refusal,
} = contract;
/** The schemas that several places share. */
const definitions = { Player, Identity, Group, Entry, Standing, SharedTrack, NameRequest, Refusal };

const conversion = {
  target: 'draft-2020-12',
  typeMode: 'input',
  // JSON Schema has no word for a check such as "is on the calendar".
  errorMode: 'ignore',
  overrideRef: ({ referenceId }: { referenceId: string }) => `#/components/schemas/${referenceId}`,
} as const;

function schemaOf(schema: v.GenericSchema) {
  const shared = Object.entries(definitions).find(([, other]) => other === schema);
  if (shared) return { $ref: conversion.overrideRef({ referenceId: shared[0] }) };
  const { $schema: _, $defs: __, ...own } = toJsonSchema(schema, { ...conversion, definitions });
  return own;
}

const json = (schema: object) => ({ 'application/json': { schema } });
const TEXT = { 'text/plain': { schema: { type: 'string' } } };
const RUN = {
  description: 'A run file (docs/formats.md), or a packed run as in a link.',
  content: { ...json({ type: 'object' }), ...TEXT },
};

const maybeText = v.optional(v.string());
const get = (path: string, answer: Route['answer']): Route => ({ method: 'GET', path, answer });

const OTHERS: Operation[] = [
  [
    'reservePlace',
    {
      method: 'POST',
      path: '/api/rooms',
      body: contract.JoinRequest,
      answer: v.object({ path: v.string(), home: maybeText }),
    },
    'Reserves a place in a room, and says where to open its socket. docs/protocol.md has the rest.',
    'closed',
    'unknownPlayer',
    'banned',
    'outdated',
    'fault',
    'tooManyTries',
    'tooManyRooms',
    'serverFull',
    'shutdown',
    'unavailable',
  ],
  [
    'getHealth',
    get('/api/health', v.object({ status: v.string() })),
    'Whether it can serve.',
    'shutdown',
    'unavailable',
  ],
  ['getOpenApi', get('/api/openapi.json', v.looseObject({})), 'This file.'],
  ['getMetrics', get('/metrics', 'text'), 'Prometheus text, for the operator.', 'operatorOnly'],
  [
    'findServer',
    get(`/${contract.SERVER_FILE}`, v.object({ server: v.nullable(v.string()), invite: maybeText })),
    'Where a page finds its server.',
  ],
];

/** Each status names its codes in its description, which keeps the file short. */
function refusalsOf({ token, body, query, path }: Route, own: readonly Code[]) {
  const codes: Code[] = ['origin', ...own];
  if (token) codes.push('unknownPlayer');
  if (body || query || path.includes('{date}')) codes.push('malformed');
  const pairs = codes.map((code): [number, Code] => [REFUSALS[code][0], code]);
  if (typeof body === 'object') pairs.push([413, 'malformed']);
  return pairs.map(([status]) => [
    status,
    {
      $ref: `#/components/responses/${contract.isWorthRetrying(status) ? 'Later' : 'Refused'}`,
      description: pairs.flatMap(([other, code]) => (other === status ? code : [])).join(', '),
    },
  ]);
}

const refusal = json(schemaOf(Refusal));
const RESPONSES = {
  Refused: { description: 'The same request will be refused again.', content: refusal },
  Later: {
    description: 'The same request may succeed later.',
    headers: { 'Retry-After': { description: 'In seconds.', schema: { type: 'integer' } } },
    content: refusal,
  },
};

function parametersOf({ path, query }: Route) {
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, 'path', v.string()] as const);
  const inQuery = Object.entries(query?.entries ?? {}).map(([name, schema]) => [name, 'query', schema] as const);
  return [...inPath, ...inQuery].map(([name, place, schema]) => ({
    name,
    in: place,
    required: place === 'path',
    description: PARAMETERS[name],
    schema: schemaOf(schema),
  }));
}

function describe([operationId, route, summary, ...refusals]: Operation) {
  const { token, body, answer } = route;
  const parameters = parametersOf(route);
  return {
    operationId,
    summary,
    security: [...(token ? [{ token: [] }] : []), ...(token === 'needed' ? [] : [{}])],
    ...(parameters.length > 0 && { parameters }),
    ...(body && { requestBody: { required: true, ...(body === 'run' ? RUN : { content: json(schemaOf(body)) }) } }),
    responses: {
      200: { description: 'Done.', content: answer === 'text' ? TEXT : json(schemaOf(answer)) },
      ...Object.fromEntries(refusalsOf(route, refusals)),
    },
  };
}

export function describeApi() {
  const ofBoards = Object.entries(BOARD_ROUTES).map(([name, route]): Operation => [
    name,
    route,
    ...OPERATIONS[name as contract.BoardRouteName],
    'tooManyTries',
    'unavailable',
  ]);
  const paths: Record<string, Record<string, object>> = {};
  for (const operation of [...ofBoards, ...OTHERS]) {
    const { path, method } = operation[1];
    (paths[path] ??= {})[method.toLowerCase()] = describe(operation);
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Sundown Arcade',
      version: '1',
      description:
        'docs/api.md explains it. Times of day are milliseconds since 1970, and every name is plain text. The description of each refusal lists its codes.',
    },
    paths,
    components: {
      schemas: toJsonSchemaDefs(definitions, conversion),
      responses: RESPONSES,
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
    },
  };
}
