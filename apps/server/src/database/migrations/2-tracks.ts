import type { Kysely } from 'kysely';
import type { Engine } from '../location.ts';
import { partOf, required, statementsFor } from './statements.ts';

export async function createTracks(db: Kysely<unknown>, engine: Engine) {
  const { table, numbered, index } = statementsFor(db, engine);

  const statements = [
    numbered('tracks')
      .addColumn('board', 'text', (column) => column.notNull().unique())
      .addColumn('code', 'text', required)
      .addColumn('players', 'integer', required)
      .addColumn('state', 'text', required)
      .addColumn('maker_id', 'bigint', (column) => column.references('players.id'))
      .addColumn('name', 'text')
      .addColumn('named_code', 'text')
      .addColumn('published_at', 'bigint'),
    index('tracks', 'state', 'players', 'id'),
    db.schema.createIndex('tracks_by_date').on('tracks').columns(['state', 'published_at', 'id']),
    index('tracks', 'maker_id'),

    table('track_reports')
      .addColumn('track_id', 'bigint', partOf('tracks'))
      .addColumn('player_id', 'bigint', partOf('players'))
      .addColumn('reason', 'text', required)
      .addColumn('created_at', 'bigint', required)
      .addPrimaryKeyConstraint('track_reports_key', ['track_id', 'player_id']),
    index('track_reports', 'player_id'),
  ];
  for (const statement of statements) await statement.execute();
}
