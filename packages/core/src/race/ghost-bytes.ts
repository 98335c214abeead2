import { whole } from '../check.ts';
import { differences, packNumbers, runningSums, takeText, textToNumbers, unpackNumbers } from '../replay/bytes.ts';
import { TICKS_PER_MILLISECOND, type Ghost } from './ghost.ts';

const FORMAT = 71;

// Smooth motion changes speed slowly, so second differences are tiny and deflate well.
const toChanges = (name: string, values: number[], unit: number) =>
  differences(differences(values.map((value) => whole(name, Math.round(value / unit)))));
const fromChanges = (changes: number[]) => runningSums(runningSums(changes));

/** The ghost as bytes that deflate well. Nothing is lost. */
export function encodeGhost({ times, channels }: Ghost): Uint8Array<ArrayBuffer> {
  const columns = Object.entries(channels).map(([name, { precision, angle, samples }]) => [
    ...textToNumbers(name),
    ...textToNumbers(String(precision)),
    Number(angle),
    ...toChanges(name, samples, precision),
  ]);
  const ticks = toChanges('time', times, 1 / TICKS_PER_MILLISECOND);
  return packNumbers(FORMAT, [times.length, columns.length, ...ticks, ...columns.flat()]);
}

/** Throws if the bytes are damaged, cut short or something else. */
export function decodeGhost<Name extends string = string>(bytes: Uint8Array): Ghost<Name> {
  return unpackNumbers(FORMAT, 'ghost', bytes, (take, expect) => {
    const [count, channelCount] = take(2);
    const times = fromChanges(take(count)).map((ticks) => ticks / TICKS_PER_MILLISECOND);
    expect(times[0] === 0 && differences(times).every((gap) => gap >= 0));
    const channels = [];
    while (channels.length < channelCount) {
      const name = takeText(take);
      const precision = Number(takeText(take));
      const angle = take(1)[0] === 1;
      const samples = fromChanges(take(count)).map((units) => units * precision);
      expect(precision > 0 && samples.every(Number.isFinite));
      channels.push([name, { precision, angle, samples }]);
    }
    return { duration: times[count - 1], times, channels: Object.fromEntries(channels) };
  });
}
