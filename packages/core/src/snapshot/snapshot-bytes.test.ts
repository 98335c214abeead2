import { addEntity, createWorld } from 'bitecs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createCooldowns,
  createLedger,
  createRandom,
  createSnapshots,
  createStuns,
  createTimers,
  encodeActions,
} from '../index.ts';
import { packNumbers, unpackNumbers } from '../replay/bytes.ts';
import { PROPERTY } from '../testing/drive.ts';
import { createSkirmish } from '../testing/skirmish.ts';

const FORMAT = 87;

function setUp({ tools = [], entities = 0, ...options } = {}) {
  const world = createWorld();
  const made = tools.map((create) => create(world));
  for (let count = 0; count < entities; count++) addEntity(world, ...Object.values(options.components ?? {}));
  const snapshots = createSnapshots(world, options);
  const save = () => snapshots.encode(snapshots.take());
  return { world, made, snapshots, save, load: (bytes) => snapshots.restore(snapshots.decode(bytes)) };
}

function numbersIn(bytes) {
  const count = bytes.subarray(1, -4).filter((byte) => byte < 128).length;
  return unpackNumbers(FORMAT, 'sample', bytes, (take) => take(count));
}

function passThrough(value) {
  const [giver, taker] = [{ value: 0 }, { value: 0 }];
  const [{ save }, { load }] = [setUp({ state: giver }), setUp({ state: taker })];
  giver.value = value;
  load(save());
  return taker.value;
}

test('odd values survive', () => {
  const values = [
    NaN,
    Infinity,
    -Infinity,
    -0,
    0,
    0,
    5e-324,
    -Number.MAX_VALUE,
    2 ** 31,
    2 ** 53,
    0.1,
    '',
    '\ud800',
    undefined,
    null,
  ];
  expect(passThrough(values)).toEqual(values);
  expect(Object.keys(passThrough(JSON.parse('{"b":1,"__proto__":{"a":2},"a":3}')))).toEqual(['b', '__proto__', 'a']);
});

test('any data survives', () => {
  const data = fc.anything({ withMap: true, withSet: true, withTypedArray: true, stringUnit: 'binary' });
  fc.assert(
    fc.property(data, fc.array(fc.double()), (...values) => {
      expect(passThrough(values)).toEqual(values);
    }),
    { ...PROPERTY, numRuns: 10 * PROPERTY.numRuns },
  );
});

function sampleGame() {
  const components = { Position: { x: [], y: new Float32Array(4) }, Bag: [], Boss: {} };
  const state = { random: createRandom(1), ledger: createLedger({ lines: ['hits'] }), odd: [] };
  return { ...components, state, ...setUp({ name: 'sample', components, state, tools: [createStuns] }) };
}

const SAMPLE =
  'VwTOAWZCWmBYSq4EWEpITkpkKV5ISClkQlxIXloUzgEgZEpMQkQEbgRCTuCtjZ8GjgEEXmZmBI4CIF5mUmhSXlz00q2DFI4BJmhqXPig7C8C' +
  'BAIEAAIEAhYCjgI2PVZKcmY9OlYCAo4BTl5YSAIEAgQCygWy5szUmbPmDAKKCICAIAIEArAJAooHAAIAAvAuAtgEArAJAsA+AqAGAvBHCAAG' +
  'NgICFgLuBTY9aHJgSj0pPUpcaFJocj0pPUJOSj067gFmaGpcXEpICAACAhYOrgY2PWRCXEheWj0pPVhKSE5KZD0pPV5ISD06lgHuASVkQlxI' +
  'XloCNgII+fLepgXUwayvGdWa2O4aRLYB7gElWEpITkpkBBYC7gc2PVhSXEpmPSk9ZmhkSkJWPSk9REpmaCZoZEpCVj06FgKOAjY9UFJoZj06' +
  'oAEABgY2jgElXkhICMqHBICAQKqIBADKhwQAzgFOZOwCvgJKZGHSM3U=';

// Written once, by the first version of this format. It must open for good, and its hash must never change.
test('a stored sample opens', () => {
  const {
    world,
    Position,
    Bag,
    state,
    made: [stuns],
    snapshots,
    load,
  } = sampleGame();
  load(Buffer.from(SAMPLE, 'base64'));
  expect(snapshots.hash(snapshots.take())).toBe(3011445928);
  expect([Position.x[2], Position.y[2], Bag[2], state.ledger.total]).toEqual([
    0.1,
    2.5,
    { keys: new Set(['gold']) },
    40,
  ]);
  expect(state.odd).toEqual([NaN, -0, Infinity, 'größer']);
  expect(state.random.save()).toEqual(createRandom(9).save());
  expect(stuns.update(400).map(({ type, age }) => `${type} ${age}`)).toEqual(['stunned 400', 'recovered 100']);
  expect(addEntity(world)).toBe(1);
});

test('a column of like values takes a byte for each', () => {
  const {
    world,
    made: [cooldowns],
    save,
  } = setUp({ tools: [createCooldowns] });
  for (let count = 0; count < 1000; count++) cooldowns.add(addEntity(world), { duration: 1234.5678 });
  // Who exists, who has the component, and its six columns.
  expect(save().length).toBeLessThan(8 * 1000 + 100);
});

test('every cut and every changed byte is refused by name', () => {
  const { snapshots } = sampleGame();
  const bytes = Buffer.from(SAMPLE, 'base64');
  bytes.forEach((byte, index) => {
    for (const damaged of [bytes.subarray(0, index), Uint8Array.from(bytes).with(index, byte ^ 4)]) {
      expect(() => snapshots.decode(damaged)).toThrow('The snapshot is damaged or incomplete');
    }
  });
  expect(() => snapshots.decode(encodeActions([]))).toThrow('The snapshot must have format 87, got 65');
  expect(() => snapshots.decode(SAMPLE)).toThrow('bytes must be a Uint8Array');
});

test.each([
  ['its name is "rally 2", not ""', { name: 'rally 2' }, {}],
  ['it lacks "Timer"', {}, { tools: [createTimers] }],
  ['it also has "Timer#2"', { tools: [createTimers, createTimers] }, { tools: [createTimers] }],
  ['it has "Stun" in place of "Timer"', { tools: [createStuns, createTimers] }, { tools: [createTimers, createStuns] }],
  ['its Position has other fields', { components: { Position: { x: [] } } }, { components: { Position: { y: [] } } }],
  ['its state has "lives", not "wave"', { state: { lives: 3 } }, { state: { wave: 3 } }],
])('bytes of another game are refused, as %s', (why, theirs, ours) => {
  expect(() => setUp(ours).snapshots.decode(setUp(theirs).save())).toThrow(`The snapshot is of another game: ${why}`);
});

test('a typed array that is too short is named', () => {
  const withRoom = (room, entities) => setUp({ components: { Health: new Uint8Array(room) }, entities });
  expect(() => withRoom(3, 0).snapshots.decode(withRoom(9, 3).save())).toThrow('does not fit into Health');
});

test('a ledger with other lines leaves the world as it was', () => {
  const withLine = (line, entities) => setUp({ state: { ledger: createLedger({ lines: [line] }) }, entities });
  const { load, save } = withLine('hits', 1);
  const before = save();
  expect(() => load(withLine('laps', 5).save())).toThrow('line must be one of hits, got "laps"');
  expect(save()).toEqual(before);
});

test('wrong numbers under a right checksum are refused with the world as it was, or make a world that can be taken', () => {
  const { snapshots, play } = createSkirmish();
  play(12);
  const before = snapshots.take();
  const numbers = numbersIn(snapshots.encode(before));
  const wrong = fc.oneof(fc.integer({ min: -3, max: 200 }), fc.constantFrom(2 ** 31, 2 ** 40 + 7, 2 ** 52, -(2 ** 52)));
  let refused = 0;
  fc.assert(
    fc.property(fc.noBias(fc.nat(numbers.length - 1)), wrong, (index, number) => {
      snapshots.restore(before);
      try {
        snapshots.restore(snapshots.decode(packNumbers(FORMAT, numbers.with(index, number))));
      } catch (error) {
        refused++;
        expect(error.message).toMatch(/^The snapshot | must be /);
        expect(snapshots.difference(before, snapshots.take())).toBeUndefined();
      }
      snapshots.take();
    }),
    { ...PROPERTY, numRuns: 20 * PROPERTY.numRuns },
  );
  expect(refused).toBeGreaterThan(0);
});

test('a few bytes cannot stand for endless or bottomless data', () => {
  const { snapshots, save } = setUp({ state: { value: undefined } });
  const start = numbersIn(save()).slice(0, -1);
  const tag = (type, amount) => (amount * 8 + type) * 2 + 1;
  const list = (length) => [tag(5, 1), tag(0, 0), length];
  const pairsOfPairs = (levels) => [
    ...list(levels + 1),
    ...list(0),
    ...Array.from({ length: levels }, (_, level) => [...list(2), tag(6, level), tag(6, level)]).flat(),
  ];
  const chain = (links) => [
    ...list(links + 1),
    ...list(0),
    ...Array.from({ length: links }, (_, link) => [...list(1), tag(6, link)]).flat(),
  ];
  const decode = (value) => () => snapshots.decode(packNumbers(FORMAT, [...start, ...value]));
  for (const fair of [pairsOfPairs(5), chain(50)]) expect(decode(fair)).not.toThrow();
  const nested = Array.from({ length: 20_000 }, () => list(1)).flat();
  for (const value of [list(2 ** 50), [tag(3, 2 ** 40)], pairsOfPairs(60), chain(5000), [...nested, 0]]) {
    expect(decode(value)).toThrow('The snapshot is damaged');
  }
});
