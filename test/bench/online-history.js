// Fills a database with finished games, as years of play would.
import { randomBytes, randomInt } from 'node:crypto';

const AT_ONCE = 5000;

/** Copies the sample's rows in a table once for each row of `copies`. `changed` has the SQL of the columns that differ. */
async function copyRows(database, table, isSample, changed) {
  const [row] = await database.query(`select * from ${table} where ${isSample}`);
  const columns = Object.keys(row);
  const values = columns.map((column) => changed[column] ?? `${table}.${column}`);
  await database.run(
    `insert into ${table} (${columns}) select ${values} from ${table}, copies where ${isSample}`,
  );
}

/** Adds `count` copies of a game, each between two of the players. No server may be running. */
export async function copyGame(database, sample, count, playerIds) {
  function randomCopy() {
    const first = randomInt(playerIds.length);
    const second = (first + randomInt(1, playerIds.length)) % playerIds.length;
    return `('${randomBytes(10).toString('hex')}', '${playerIds[first]}', '${playerIds[second]}')`;
  }
  await database.run('create table copies (id text, first text, second text)');
  for (let made = 0; made < count; made += AT_ONCE) {
    const copies = Array.from({ length: Math.min(AT_ONCE, count - made) }, randomCopy);
    await database.run(`insert into copies values ${copies}`);
  }
  await copyRows(database, 'games', `games.id = '${sample}'`, { id: 'copies.id' });
  await copyRows(database, 'seats', `seats.game_id = '${sample}'`, {
    game_id: 'copies.id',
    player_id: 'case seat when 0 then copies.first else copies.second end',
  });
  await database.run('drop table copies');
}
