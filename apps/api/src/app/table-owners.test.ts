import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCE = fileURLToPath(new URL('..', import.meta.url));
const WRITES =
  /(?:insertInto|updateTable|deleteFrom)\('(\w+)|(?:insert into|delete from) (\w+)|update (\w+)(?: as \w+)?\s+set\b/g;

const read = (path) => readFileSync(join(SOURCE, path), 'utf8');
const camelCase = (name) => name.replace(/_(\w)/g, (_, letter) => letter.toUpperCase());
const tables = read('schema/tables.ts')
  .split('interface DB')[1]
  .match(/\w+(?=:)/g);

const writes = readdirSync(SOURCE, { recursive: true })
  .filter((path) => /^(app|modules|platform)\/.*(?<!\.test)\.ts$/.test(path))
  .flatMap((path) =>
    [...read(path).matchAll(WRITES)].map(([statement, ...names]) => ({
      table: camelCase(names.find(Boolean)),
      writer: /^(?:modules\/)?(\w+)/.exec(path)[1],
      isInsert: statement.startsWith('insert'),
      path,
    })),
  );

const writersOf = (table) => [
  ...new Set(writes.filter((write) => write.table === table).map(({ writer }) => writer)),
];

test('the catalogue alone writes deals and businesses', () => {
  expect([writersOf('deals'), writersOf('businesses')]).toEqual([['catalogue'], ['catalogue']]);
});

test('no table is written by two modules', () => {
  const modulesOf = (table) => writersOf(table).filter((writer) => writer !== 'platform');
  expect(tables).toContain('vouchers');
  expect(
    tables.filter((table) => modulesOf(table).length > 1).map((table) => [table, modulesOf(table)]),
  ).toEqual([]);
});

test('one statement makes every notification', () => {
  const inserts = writes.filter(({ table, isInsert }) => table === 'notifications' && isInsert);
  expect(inserts.map(({ path }) => path)).toEqual(['modules/notifications/notify.ts']);
});
