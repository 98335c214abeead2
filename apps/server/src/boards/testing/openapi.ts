// Holds real answers against docs/openapi.json.
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect } from 'vitest';
import file from '../../../../../docs/openapi.json' with { type: 'json' };

/** A field that the file does not name is a fault too, as it could be somebody's secret. */
const closed = (_, value) => (value?.required?.length > 0 ? { additionalProperties: false, ...value } : value);
const { paths, components } = JSON.parse(JSON.stringify(file), closed);
const ajv = new Ajv2020({ strict: false, validateFormats: false, validateSchema: false });
const checks = new Map();

export const OPERATIONS = new Map(
  Object.values(paths).flatMap((methods) => Object.values(methods).map((one) => [one.operationId, one])),
);

export function expectAsDescribed(name, { status, body }) {
  const response = OPERATIONS.get(name).responses[status];
  expect(response, `${name} gave ${status} ${JSON.stringify(body)}`).toBeDefined();
  if (status !== 200) expect(response.description.split(', '), `${name}, ${status}`).toContain(body.code);
  const { content } = response.$ref ? components.responses[response.$ref.split('/').at(-1)] : response;
  const { schema } = content[typeof body === 'string' ? 'text/plain' : 'application/json'];
  if (!checks.has(schema)) checks.set(schema, ajv.compile({ ...schema, components }));
  const check = checks.get(schema);
  expect(check(body) ? [] : check.errors, name).toEqual([]);
}
