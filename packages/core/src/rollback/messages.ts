import { whole } from '../check.ts';
import type { Action, Command } from '../replay/action.ts';
import { checkBytes, joinBytes, readNumbers, splitBytes, writeNumbers } from '../replay/bytes.ts';

const REFUSALS = ['malformed', 'flood', 'not-yours', 'not-allowed', 'out-of-order', 'too-early', 'backdated'] as const;

/** Why an authority turned a message down. */
export type RefusalReason = (typeof REFUSALS)[number];

/** How many of a player's commands have reached the authority. */
export interface Receipt {
  player: number;
  count: number;
}

/** What passes between a predicting session, which sends the first three kinds, and its authority. */
export type Message =
  /** Each player's commands are numbered from 0, so that one sent again after a cut counts once. */
  | ({ kind: 'command'; number: number; at: number } & Command)
  /** `sent` is the page's own time, and `seen` the steps that it knows to be confirmed. */
  | { kind: 'ping'; sent: number; seen: number }
  | { kind: 'resync' }
  /** `arrived` is the play time at which the ping came. */
  | { kind: 'pong'; sent: number; arrived: number }
  | { kind: 'refusal'; reason: RefusalReason }
  /**
   * `steps` are confirmed, and leave a state whose `hash` is given, or else −1. The `actions` are newly accepted, some
   * for steps to come: to be short, each `step` counts from `steps`, and each `at` from its step. `receipts` are those
   * of this connection's players that have changed.
   */
  | { kind: 'update'; steps: number; hash: number; receipts: Receipt[]; actions: Action[] }
  /** `game` is a save. There is a receipt for each player of this connection. */
  | { kind: 'snapshot'; maxLead: number; maxLate: number; receipts: Receipt[]; game: Uint8Array };

export type MessageOf<Kind> = Extract<Message, { kind: Kind }>;

/** How one field becomes whole numbers, and comes back from them. */
interface Field {
  write(value: unknown, numbers: number[]): unknown;
  read(take: (count: number) => number[], expect: (ok: boolean) => void): unknown;
}

const number: Field = {
  write: (value: number, numbers) => numbers.push(whole('a field', value)),
  read: (take) => take(1)[0],
};

const oneOf = (names: readonly string[]): Field => ({
  write: (name: string, numbers) => numbers.push(names.indexOf(name)),
  read(take, expect) {
    const [index] = take(1);
    expect(index in names);
    return names[index];
  },
});

const listOf = (item: Field): Field => ({
  write(items: unknown[], numbers) {
    numbers.push(items.length);
    for (const value of items) item.write(value, numbers);
  },
  read(take, expect) {
    // Grown item by item, so that a false count runs out of bytes before it costs any memory.
    const items = [];
    for (let [count] = take(1); count > 0; count--) items.push(item.read(take, expect));
    return items;
  },
});

function recordOf(fields: Record<string, Field>): Field {
  const entries = Object.entries(fields);
  return {
    write(record: Record<string, unknown>, numbers) {
      for (const [name, field] of entries) field.write(record[name], numbers);
    },
    read(take, expect) {
      const record: Record<string, unknown> = {};
      for (const [name, field] of entries) record[name] = field.read(take, expect);
      return record;
    },
  };
}

const timed = { at: number, player: number, type: number, value: number };
const receipts = listOf(recordOf({ player: number, count: number }));

const BODIES: Record<Message['kind'], Field> = {
  snapshot: recordOf({ maxLead: number, maxLate: number, receipts }),
  command: recordOf({ number, ...timed }),
  ping: recordOf({ sent: number, seen: number }),
  resync: recordOf({}),
  pong: recordOf({ sent: number, arrived: number }),
  refusal: recordOf({ reason: oneOf(REFUSALS) }),
  update: recordOf({
    steps: number,
    hash: number,
    receipts,
    actions: listOf(recordOf({ step: number, ...timed })),
  }),
};
const kinds = oneOf(Object.keys(BODIES));

export function encodeMessage(message: Message): Uint8Array<ArrayBuffer> {
  const numbers: number[] = [];
  kinds.write(message.kind, numbers);
  BODIES[message.kind].write(message, numbers);
  const bytes = new Uint8Array(writeNumbers(numbers, []));
  return message.kind === 'snapshot' ? joinBytes(bytes, message.game) : bytes;
}

/** Throws if the bytes are cut short or no message. There is no checksum, as any transport has its own. Its work is in proportion to their length. */
export function decodeMessage(bytes: Uint8Array): Message {
  checkBytes('a message', bytes);
  // Only a snapshot has two parts, and so begins with 0.
  const [head, game] = bytes[0] ? [bytes] : splitBytes(bytes);
  return readNumbers('message', head, (take, expect) => {
    const kind = kinds.read(take, expect) as Message['kind'];
    expect((kind === 'snapshot') === (game !== undefined));
    return { kind, ...(BODIES[kind].read(take, expect) as object), ...(game && { game }) } as Message;
  });
}
