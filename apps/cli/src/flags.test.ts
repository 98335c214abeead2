import { expect, test } from 'vitest';
import { completeHost, readSettings } from './flags.ts';

test('a flag comes before its variable, an empty variable is none, and a list grows', () => {
  const flags = {
    port: ['1', '2'],
    'allow-origin': ['https://A.example/games/, http://b.example:8080', 'https://c.example'],
  };
  const variables = {
    SUNDOWN_PORT: '3',
    SUNDOWN_MAX_ROOMS: '7',
    SUNDOWN_REDIS: '',
    SUNDOWN_HOST: '1',
    SUNDOWN_PUBLIC_URL: 'https://arcade.example/1',
    SUNDOWN_TRUST_PROXY: 'loopback,10.0.0.0/8',
  };
  expect(readSettings(flags, variables)).toEqual({
    port: 2,
    allowOrigin: ['https://a.example', 'http://b.example:8080', 'https://c.example'],
    maxRooms: 7,
    host: true,
    publicUrl: 'https://arcade.example/1/',
    trustProxy: ['loopback', '10.0.0.0/8'],
  });
});

test('a mistake names its variable, and repeats no secret', () => {
  expect(() => readSettings({}, { SUNDOWN_DRAIN_TIME: '5m' })).toThrow(
    'The value “5m” of SUNDOWN_DRAIN_TIME is not a whole number from 0 to 86400.',
  );
  expect(() => readSettings({ redis: ['http://:secret@here'] }, {})).toThrow(/^The value of --redis is not/);
});

test.each([
  [['--host'], ['--host=true']],
  [
    ['--host', '--port', '1'],
    ['--host=true', '--port', '1'],
  ],
  [
    ['--host', '::1'],
    ['--host', '::1'],
  ],
])('%j is read as %j', (args, completed) => {
  expect(completeHost(args)).toEqual(completed);
});
