// A group is whoever has joined by its code. It has no owner.
import { BOARD_LIMITS, GROUP_CODE_LENGTH, readGroupCode, type Group } from '@sundown/arcade/headless';
import type { Queries } from '../database/tables.ts';
import { Refused } from '../http/refusal.ts';
import type { Handlers } from './handler.ts';
import { readName } from './names.ts';
import { newCode } from './secrets.ts';
import { refuseBanned, type Bearer } from './tokens.ts';

/** A banned member is shown to nobody, and takes up no place. */
const shownMembers = (db: Queries) =>
  db.selectFrom('members').innerJoin('players', 'players.id', 'members.playerId').where('bannedAt', 'is', null);

/** In the order in which the player joined them. */
export async function groupsOf(db: Queries, playerId: number) {
  const groups = await db
    .selectFrom('members')
    .innerJoin('groups', 'groups.id', 'members.groupId')
    .select(['id', 'code', 'name', 'joinedAt'])
    .where('playerId', '=', playerId)
    .orderBy('joinedAt')
    .orderBy('id')
    .execute();
  const sizes = await shownMembers(db)
    .select(({ fn }) => ['groupId', fn.countAll<number>().as('size')])
    .where('groupId', 'in', db.selectFrom('members').select('groupId').where('playerId', '=', playerId))
    .groupBy('groupId')
    .execute();
  return groups.map(({ id, ...group }) => ({ ...group, size: sizes.find(({ groupId }) => groupId === id)?.size ?? 0 }));
}

const groupWith = (db: Queries, code: string) =>
  db
    .selectFrom('groups')
    .selectAll()
    .where('code', '=', readGroupCode(code) ?? '');

async function findGroup(db: Queries, code: string, player?: Bearer) {
  const group = await groupWith(db, code).executeTakeFirstOrThrow(() => new Refused('unknownCode'));
  const members = await shownMembers(db)
    .select(['id', 'name'])
    .where('groupId', '=', group.id)
    .orderBy('joinedAt')
    .orderBy('id')
    .execute();
  return { ...group, members, isMember: members.some(({ id }) => id === player?.id) };
}

/** Throws `Refused` unless the player is in the group. */
export async function ownGroup(db: Queries, code: string, player?: Bearer) {
  if (!player) throw new Refused('unknownPlayer');
  refuseBanned(player);
  const group = await findGroup(db, code, player);
  if (!group.isMember) throw new Refused('notMember');
  return group;
}

async function describe(db: Queries, asked: string, player?: Bearer): Promise<Group> {
  const { code, name, members, isMember } = await findGroup(db, asked, player);
  const shown = members.map((member) => ({ id: `${member.id}`, name: member.name }));
  return { code, name, size: members.length, members: isMember ? shown : null };
}

async function join(db: Queries, code: string, player: Bearer, joinedAt: number) {
  refuseBanned(player);
  const { id: groupId, members, isMember } = await findGroup(db, code, player);
  if (!isMember) {
    if (members.length >= BOARD_LIMITS.members) throw new Refused('groupFull');
    if ((await groupsOf(db, player.id)).length >= BOARD_LIMITS.groupsEach) throw new Refused('tooManyGroups');
    await db.insertInto('members').values({ groupId, playerId: player.id, joinedAt }).execute();
  }
  return describe(db, code, player);
}

export const groups = {
  getGroup: ({ params, player, read }) => read((db) => describe(db, params.code, player)),
  joinGroup: ({ params, write, now }) => write((db, writer) => join(db, params.code, writer, now())),

  async createGroup({ body, write, now }) {
    const group = { code: newCode(GROUP_CODE_LENGTH), name: readName(body.name), createdAt: now() };
    return write(async (db, writer) => {
      await db.insertInto('groups').values(group).execute();
      return join(db, group.code, writer, now());
    });
  },

  leaveGroup: ({ params, player, write }) =>
    write(async (db) => {
      // It may have ended with this player's first try at leaving.
      const group = await groupWith(db, params.code).executeTakeFirst();
      if (!group) return {};
      await db.deleteFrom('members').where('groupId', '=', group.id).where('playerId', '=', player.id).execute();
      const other = await db
        .selectFrom('members')
        .select('playerId')
        .where('groupId', '=', group.id)
        .executeTakeFirst();
      if (!other) await db.deleteFrom('groups').where('id', '=', group.id).execute();
      return {};
    }),
} satisfies Partial<Handlers>;
