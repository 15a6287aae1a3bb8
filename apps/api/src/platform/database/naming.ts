import {
  CamelCasePlugin,
  type IdentifierNode,
  type PluginTransformQueryArgs,
  type PluginTransformResultArgs,
  PostgresDialect,
  PostgresQueryCompiler,
} from 'kysely';
import type { Database } from './store';

// Names are camelCase in code and snake_case in SQL. Kysely's own plugin copies the whole tree of
// each query to rename them, which takes longer than building and compiling it.

class Naming extends CamelCasePlugin {
  inCode = (name: string) => this.camelCase(name);
  inSql = (name: string) => this.snakeCase(name);

  override transformQuery({ node }: PluginTransformQueryArgs) {
    return node;
  }

  override async transformResult({ result }: PluginTransformResultArgs) {
    const names = Object.keys(result.rows[0] ?? {}).map((it) => [it, this.camelCase(it)] as const);
    if (names.every(([column, name]) => column === name)) return result;
    // Copies of one object share its layout, where keys added one by one would make a hash table.
    const blank: Record<string, unknown> = Object.fromEntries(
      names.map(([, name]) => [name, null]),
    );
    const rows = result.rows.map((row) => {
      const renamed = { ...blank };
      for (const [column, name] of names) renamed[name] = row[column];
      return renamed;
    });
    return { ...result, rows };
  }
}

/** Renames the columns of rows. What is inside a JSON value stays as it is. */
export const camelCaseRows = new Naming();

export class SnakeCaseCompiler extends PostgresQueryCompiler {
  protected override compileUnwrappedIdentifier({ name }: IdentifierNode) {
    this.append(camelCaseRows.inSql(name).replaceAll('"', '""'));
  }
}

export class SnakeCaseDialect extends PostgresDialect {
  override createQueryCompiler() {
    return new SnakeCaseCompiler();
  }
}

/** For a library that learns the names in SQL from the tree of a query, as better-auth does. */
export const withRenamedTrees = (db: Database) =>
  db.withPlugin(new CamelCasePlugin({ maintainNestedObjectKeys: true }));
