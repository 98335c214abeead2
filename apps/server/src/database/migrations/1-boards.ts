import type { Kysely } from 'kysely';
import type { Engine } from '../location.ts';
import { partOf, required, statementsFor } from './statements.ts';

export async function createBoards(db: Kysely<unknown>, engine: Engine) {
  const { table, numbered, index } = statementsFor(db, engine);

  const statements = [
    numbered('players')
      .addColumn('name', 'text', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('news_seen_at', 'bigint', (column) => column.notNull().defaultTo(0))
      .addColumn('banned_at', 'bigint'),

    table('tokens')
      .addColumn('hash', 'text', (column) => column.notNull().primaryKey())
      .addColumn('player_id', 'bigint', partOf('players'))
      .addColumn('created_at', 'bigint', required),
    index('tokens', 'player_id'),

    table('move_codes')
      .addColumn('hash', 'text', (column) => column.notNull().primaryKey())
      .addColumn('player_id', 'bigint', partOf('players'))
      .addColumn('expires_at', 'bigint', required),
    index('move_codes', 'player_id'),

    numbered('runs')
      .addColumn('player_id', 'bigint', partOf('players'))
      .addColumn('sent_at', 'bigint', required)
      .addColumn('fingerprint', 'text', (column) => column.unique())
      .addColumn('packed', 'text'),
    index('runs', 'player_id'),

    table('marks')
      .addColumn('mark', 'bigint', required)
      .addColumn('run_id', 'bigint', partOf('runs'))
      .addPrimaryKeyConstraint('marks_key', ['mark', 'run_id']),
    index('marks', 'run_id'),

    numbered('boards')
      .addColumn('key', 'text', required)
      .addColumn('edition', 'text', required)
      .addColumn('period', 'text', required)
      .addColumn('wins', 'text', required)
      .addUniqueConstraint('boards_name', ['key', 'edition', 'period']),

    // Nothing cascades to these, as an entry must leave its block's count too.
    table('entries')
      .addColumn('board_id', 'bigint', (column) => column.notNull().references('boards.id'))
      .addColumn('player_id', 'bigint', (column) => column.notNull().references('players.id'))
      .addColumn('run_id', 'bigint', (column) => column.notNull().references('runs.id'))
      .addColumn('sort_key', 'bigint', required)
      .addColumn('hidden', 'integer', required)
      .addPrimaryKeyConstraint('entries_key', ['player_id', 'board_id']),
    index('entries', 'board_id', 'hidden', 'sort_key', 'run_id'),
    index('entries', 'run_id'),

    table('blocks')
      .addColumn('board_id', 'bigint', partOf('boards'))
      .addColumn('sort_key', 'bigint', required)
      .addColumn('run_id', 'bigint', required)
      .addColumn('size', 'integer', required)
      .addPrimaryKeyConstraint('blocks_key', ['board_id', 'sort_key', 'run_id']),

    table('first_tries')
      .addColumn('player_id', 'bigint', partOf('players'))
      .addColumn('day', 'text', required)
      .addColumn('game', 'text', required)
      .addColumn('score', 'bigint', required)
      .addColumn('sent_at', 'bigint', required)
      .addPrimaryKeyConstraint('first_tries_key', ['player_id', 'day', 'game']),

    numbered('groups')
      .addColumn('code', 'text', (column) => column.notNull().unique())
      .addColumn('name', 'text', required)
      .addColumn('created_at', 'bigint', required),

    table('members')
      .addColumn('group_id', 'bigint', partOf('groups'))
      .addColumn('player_id', 'bigint', partOf('players'))
      .addColumn('joined_at', 'bigint', required)
      .addPrimaryKeyConstraint('members_key', ['group_id', 'player_id']),
    index('members', 'player_id'),

    table('reports')
      .addColumn('run_id', 'bigint', partOf('runs'))
      .addColumn('player_id', 'bigint', partOf('players'))
      .addColumn('reason', 'text', required)
      .addColumn('created_at', 'bigint', required)
      .addPrimaryKeyConstraint('reports_key', ['run_id', 'player_id']),
    index('reports', 'player_id'),
  ];
  for (const statement of statements) await statement.execute();
}
