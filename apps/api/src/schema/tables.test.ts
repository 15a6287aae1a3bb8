import { readFileSync, writeFileSync } from 'node:fs';
import { TABLES_FILE, tableTypes } from '../testing/table-types';
import { useTestServer } from '../testing/test-server';

const server = useTestServer();

test('the table types are those of the migrations, and UPDATE_TABLES=1 writes them', async () => {
  const generated = await tableTypes(server.db);
  if (process.env.UPDATE_TABLES === '1') writeFileSync(TABLES_FILE, generated);
  expect(readFileSync(TABLES_FILE, 'utf8')).toBe(generated);
});
