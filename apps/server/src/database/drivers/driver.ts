// What both databases share under Kysely: waiting for a connection, and telling trouble from a faulty query.
import type { DatabaseConnection, Driver, QueryResult } from 'kysely';
import { DatabaseUnavailable } from '../errors.ts';

/** Reading and writing have their own connections, so that no page waits for the disk or for another writer. */
export type Role = 'read' | 'write';

export interface Use {
  role: Role;
  /** Milliseconds to wait for a connection or a lock. */
  patience: number;
}

export interface Connection {
  query(sql: string, parameters: readonly unknown[]): Promise<QueryResult<never>>;
  /** Whether the database is at fault, and not the query. */
  isTrouble(error: NodeJS.ErrnoException): boolean;
  /** After trouble: it drops its transaction, or else it ends. */
  reset(): Promise<unknown>;
  hasEnded(): boolean;
  close(): Promise<void>;
}

interface Source {
  name: string;
  connect(this: void): Promise<Connection>;
  /** The most that are open at once. */
  connections: number;
  begin: string;
  patience: number;
}

export function createDriver({ name, connect, connections, begin, patience }: Source): Driver {
  function unavailable(cause: unknown) {
    const { message, code } = cause as NodeJS.ErrnoException;
    return new DatabaseUnavailable(name, message || String(code), code);
  }

  /** Connects when it is first needed, and again if the connection has ended. */
  function createSlot() {
    let connection: Connection | undefined;
    let trouble: Error | undefined;

    async function close() {
      const old = connection;
      connection = undefined;
      await old?.close();
    }

    async function run(sql: string, parameters: readonly unknown[] = []) {
      // The transaction is lost, so nothing more of it may reach the database.
      if (trouble) throw trouble;
      try {
        return await connection!.query(sql, parameters);
      } catch (error) {
        if (!connection!.isTrouble(error as Error)) throw error;
        throw (trouble = unavailable(error));
      }
    }

    return {
      run,
      close,
      async open() {
        if (connection?.hasEnded()) await close();
        connection ??= await connect().catch((error: unknown) => Promise.reject(unavailable(error)));
      },
      async recover() {
        if (trouble) await connection!.reset();
        trouble = undefined;
      },
      executeQuery: ({ sql, parameters }) => run(sql, parameters),
      streamQuery() {
        throw new Error('Read a long table in pages.');
      },
    } satisfies DatabaseConnection & Record<string, unknown>;
  }

  type Slot = ReturnType<typeof createSlot>;
  const free = Array.from({ length: connections }, createSlot);
  const waiting = new Set<(slot: Slot) => void>();

  const take = async () =>
    free.pop() ??
    new Promise<Slot>((resolve, reject) => {
      const timer = setTimeout(() => {
        waiting.delete(receive);
        reject(new DatabaseUnavailable(name, 'it is too busy'));
      }, patience);
      function receive(slot: Slot) {
        clearTimeout(timer);
        resolve(slot);
      }
      waiting.add(receive);
    });

  async function giveBack(slot: Slot) {
    await slot.recover();
    const [next] = waiting;
    if (waiting.delete(next)) next(slot);
    else free.push(slot);
  }

  const statement = (sql: string) => async (slot: Slot) => {
    await slot.run(sql);
  };

  return {
    async init() {},
    async acquireConnection() {
      const slot = await take();
      await slot.open().catch(async (error: unknown) => {
        await giveBack(slot);
        throw error;
      });
      return slot;
    },
    releaseConnection: giveBack,
    beginTransaction: statement(begin),
    commitTransaction: statement('commit'),
    rollbackTransaction: statement('rollback'),
    /** Waits for the work that has begun. */
    async destroy() {
      await Promise.all(Array.from({ length: connections }, async () => (await take()).close()));
    },
  };
}
