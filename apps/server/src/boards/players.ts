import { BOARD_LIMITS, MOVE_CODE_LENGTH, readMoveCode } from '@sundown/arcade/headless';
import { deletePlayer } from '../database/entries.ts';
import { Refused } from '../http/refusal.ts';
import { groupsOf } from './groups.ts';
import type { Handlers } from './handler.ts';
import { readName } from './names.ts';
import { hashOf, newCode } from './secrets.ts';
import { issueToken, refuseBanned, revokeOtherTokens } from './tokens.ts';

export const players = {
  async createPlayer({ body, address, limits, write, now }) {
    const name = readName(body.name);
    limits.take('newPlayers', address);
    return write(async (db) => {
      const added = db.insertInto('players').values({ name, createdAt: now() }).returning('id');
      const { id } = await added.executeTakeFirstOrThrow();
      return { id: `${id}`, name, token: await issueToken(db, id, now()) };
    });
  },

  async getMe({ player: { id, name, bannedAt }, read }) {
    const groups = await read((db) => groupsOf(db, id));
    return {
      id: `${id}`,
      name,
      isBanned: bannedAt !== null,
      groups: groups.map((group) => ({ code: group.code, name: group.name, size: group.size })),
    };
  },

  async renameMe({ player, body, write }) {
    const name = readName(body.name);
    await write(async (db, writer) => {
      refuseBanned(writer);
      await db.updateTable('players').set({ name }).where('id', '=', player.id).execute();
    });
    return { id: `${player.id}`, name };
  },

  async deleteMe({ player, write }) {
    await write((db) => deletePlayer(db, player.id));
    return {};
  },

  async createMoveCode({ player, write, now }) {
    const [code, expiresAt] = [newCode(MOVE_CODE_LENGTH), now() + BOARD_LIMITS.moveMinutes * 60_000];
    await write(async (db) => {
      await revokeOtherTokens(db, player);
      await db
        .deleteFrom('moveCodes')
        .where((where) => where('playerId', '=', player.id).or('expiresAt', '<=', now()))
        .execute();
      await db
        .insertInto('moveCodes')
        .values({ hash: hashOf(code), playerId: player.id, expiresAt })
        .execute();
    });
    return { code, expiresAt };
  },

  async movePlayer({ body, address, limits, write, now }) {
    limits.take('moves', address);
    const code = readMoveCode(body.code);
    if (!code) throw new Refused('unknownCode');
    return write(async (db) => {
      const { playerId } = await db
        .deleteFrom('moveCodes')
        .where('hash', '=', hashOf(code))
        .where('expiresAt', '>', now())
        .returning('playerId')
        .executeTakeFirstOrThrow(() => new Refused('unknownCode'));
      const { name } = await db
        .selectFrom('players')
        .select('name')
        .where('id', '=', playerId)
        .executeTakeFirstOrThrow();
      return { id: `${playerId}`, name, token: await issueToken(db, playerId, now()) };
    });
  },
} satisfies Partial<Handlers>;
