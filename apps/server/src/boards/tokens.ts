// Who a token is. The database has only its hash.
import type { Database } from '../database/database.ts';
import type { Queries } from '../database/tables.ts';
import { Refused } from '../http/refusal.ts';
import { hashOf, newToken } from './secrets.ts';

export type Bearer = Awaited<ReturnType<typeof bearerOf>>;

const tokensOf = (db: Queries, playerId: number) => db.selectFrom('tokens').where('playerId', '=', playerId);

/** Throws `Refused` unless a player has the token with this hash. */
export function bearerOf(db: Queries, hash: string) {
  return db
    .selectFrom('tokens as own')
    .innerJoin('players', 'players.id', 'own.playerId')
    .innerJoin('tokens as oldest', 'oldest.playerId', 'own.playerId')
    .select(['id', 'name', 'players.createdAt', 'newsSeenAt', 'bannedAt', 'own.hash', 'oldest.hash as oldestHash'])
    .where('own.hash', '=', hash)
    .orderBy('oldest.createdAt')
    .limit(1)
    .executeTakeFirstOrThrow(() => new Refused('unknownPlayer'));
}

export const revokeOtherTokens = (db: Queries, { id, hash }: Bearer) =>
  db.deleteFrom('tokens').where('playerId', '=', id).where('hash', '!=', hash).execute();

/** The first use of a token from a move ends the old one. Until then the answer that held it may have been lost. */
export async function identify({ read, write }: Pick<Database, 'read' | 'write'>, token: string): Promise<Bearer> {
  const bearer = await read((db) => bearerOf(db, hashOf(token)));
  if (bearer.hash !== bearer.oldestHash)
    await write(async (db) => {
      await revokeOtherTokens(db, await bearerOf(db, bearer.hash));
      await db.deleteFrom('moveCodes').where('playerId', '=', bearer.id).execute();
    });
  return bearer;
}

export async function issueToken(db: Queries, playerId: number, now: number): Promise<string> {
  const token = newToken();
  const others = await tokensOf(db, playerId).select('createdAt').execute();
  // Later than the others, whatever the clock says.
  const createdAt = Math.max(now, ...others.map((other) => other.createdAt + 1));
  await db
    .insertInto('tokens')
    .values({ hash: hashOf(token), playerId, createdAt })
    .execute();
  return token;
}

export function refuseBanned(player: Bearer): Bearer {
  if (player.bannedAt !== null) throw new Refused('banned');
  return player;
}
