// What passes between a referee and a page. Each message begins with a JSON list of whole numbers.
import type { Command } from '@sundown/core';
import { deflateSync, inflateSync } from 'fflate';

const LINE_BREAK = 10;
/** No report is longer. */
const MOST_BYTES = 64;

const KINDS = ['first', 'restart', 'state'] as const;

/** From the referee. A page answers each by its `number`, which is how its delay is measured. */
export interface Bulletin {
  number: number;
  /** How many steps the game has run. */
  steps: number;
  update?: {
    /** A connection begins with a `first`. That and a `restart` set the page's clock. */
    kind: (typeof KINDS)[number];
    /** How many of this connection's commands have been played or dropped. */
    settled: number;
    /** A packed `Scene`. */
    scene: Uint8Array;
  };
}

/** The game after some steps, with its secrets wiped, and what happened in the last. */
export interface Scene {
  steps: number;
  events: readonly unknown[];
  snapshot: Uint8Array;
}

/** From a page: it has shown the bulletins up to `seen`, and did this at play time `at`, or nothing more until then. */
export interface Report {
  seen: number;
  at: number;
  command?: Command;
}

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

function write(head: unknown, tail?: Uint8Array): Uint8Array<ArrayBuffer> {
  const text = encoder.encode(JSON.stringify(head));
  return tail ? Uint8Array.from([...text, LINE_BREAK, ...tail]) : text;
}

function read(bytes: Uint8Array): [head: unknown, tail?: Uint8Array] {
  const end = bytes.indexOf(LINE_BREAK);
  if (end < 0) return [JSON.parse(decoder.decode(bytes))];
  return [JSON.parse(decoder.decode(bytes.subarray(0, end))), bytes.subarray(end + 1)];
}

/** A snapshot is much like the one `before` it, so little more than the difference is left. */
export const packScene = ({ steps, events, snapshot }: Scene, before?: Uint8Array) =>
  deflateSync(write([steps, events], snapshot), { dictionary: before });

export function unpackScene(packed: Uint8Array, before?: Uint8Array): Scene {
  const [head, snapshot] = read(inflateSync(packed, { dictionary: before }));
  const [steps, events] = head as [number, unknown[]];
  return { steps, events, snapshot: snapshot! };
}

export const writeBulletin = ({ number, steps, update }: Bulletin) =>
  update ? write([number, steps, KINDS.indexOf(update.kind), update.settled], update.scene) : write([number, steps]);

export function readBulletin(bytes: Uint8Array): Bulletin {
  const [head, scene] = read(bytes);
  const [number, steps, kind, settled] = head as number[];
  return { number, steps, update: scene && { kind: KINDS[kind], settled, scene } };
}

export const writeReport = ({ seen, at, command }: Report) =>
  write(command ? [seen, at, command.player, command.type, command.value] : [seen, at]);

/** Undefined for anything that no page could have sent. */
export function readReport(bytes: Uint8Array): Report | undefined {
  try {
    const numbers: unknown = bytes.length <= MOST_BYTES && JSON.parse(decoder.decode(bytes));
    if (!Array.isArray(numbers) || ![2, 5].includes(numbers.length) || !numbers.every(Number.isSafeInteger))
      return undefined;
    // Adding 0 turns −0 into the 0 that a saved log would hold.
    const [seen, at, player, type, value] = numbers.map((number: number) => number + 0);
    return at < 0 ? undefined : { seen, at, command: numbers.length > 2 ? { player, type, value } : undefined };
  } catch {
    return undefined;
  }
}
