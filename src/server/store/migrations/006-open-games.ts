import { type Kysely, sql } from 'kysely';
import { fromZero, needed, ownedBy } from './columns.ts';

async function createOpponents(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('opponents')
    .addColumn('player_id', 'text', ownedBy('players.id'))
    .addColumn('opponent_id', 'text', ownedBy('players.id'))
    .addColumn('played', 'bigint', needed)
    .addColumn('invited', 'bigint', fromZero)
    .addColumn('invited_count', 'integer', fromZero)
    .addPrimaryKeyConstraint('opponents_by_player', ['player_id', 'opponent_id'])
    .execute();
  await sql`
    insert into opponents (player_id, opponent_id, played)
    select mine.player_id, theirs.player_id, max(games.created)
    from games
    join seats as mine on mine.game_id = games.id
    join seats as theirs on theirs.game_id = games.id and theirs.seat <> mine.seat
    where games.status <> 'waiting'
    group by mine.player_id, theirs.player_id
  `.execute(db);
  await db.schema.createIndex('opponents_by_opponent').on('opponents').column('opponent_id').execute();
}

export async function addOpenGames(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema.alterTable('games').addColumn('open_until', 'bigint').execute();
  await schema.createIndex('games_by_opening').on('games').columns(['status', 'open_until']).execute();
  await schema
    .createTable('guests')
    .addColumn('game_id', 'text', ownedBy('games.id'))
    .addColumn('player_id', 'text', ownedBy('players.id'))
    .addColumn('declined', 'integer', fromZero)
    .addPrimaryKeyConstraint('guests_by_game', ['game_id', 'player_id'])
    .execute();
  await schema.createIndex('guests_by_player').on('guests').column('player_id').execute();
  await createOpponents(db);
}
