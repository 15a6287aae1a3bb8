import type pg from 'pg';
import { prepareValue } from 'pg/lib/utils.js';
import { camelCaseRows } from './naming';

// At every run of a prepared statement, `pg` asks for its columns and sets up their parsers anew.
// For a page of deals that takes about as long as reading the rows.

export type Columns = ReturnType<typeof columnsOf>;

/** From a statement's first run. PostgreSQL refuses to run it once these have changed. */
export function columnsOf(client: pg.PoolClient, { fields }: pg.QueryResult) {
  const each = fields.map(({ name, dataTypeID }) => ({
    name: camelCaseRows.inCode(name),
    parse: client.getTypeParser(dataTypeID) as (text: string) => unknown,
  }));
  const blank: Record<string, unknown> = Object.fromEntries(each.map(({ name }) => [name, null]));
  return { each, blank };
}

/** Runs a `select` that this connection has prepared and run before. */
export function runAgain(
  client: pg.PoolClient,
  statement: string,
  { each, blank }: Columns,
  given: unknown[],
) {
  const values = given.map((value) => prepareValue(value));
  const rows: object[] = [];
  return new Promise((resolve, reject) => {
    client.query({
      submit(connection: pg.Connection) {
        connection.stream.cork();
        connection.bind({ statement, values }, false);
        connection.execute({}, false);
        connection.sync();
        connection.stream.uncork();
      },
      handleDataRow({ fields }: { fields: (string | null)[] }) {
        const row = { ...blank };
        let at = 0;
        for (const { name, parse } of each) {
          const text = fields[at++];
          if (typeof text === 'string') row[name] = parse(text);
        }
        rows.push(row);
      },
      handleCommandComplete: () => undefined,
      handleReadyForQuery: () => resolve({ command: 'SELECT', rowCount: rows.length, rows }),
      handleError: reject,
    });
  });
}
