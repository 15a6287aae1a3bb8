import type { CompiledQuery } from 'kysely';
import type { Database } from '../platform/database/store';

/** A handle that adds each statement that it runs to `statements`. A plugin would miss a kept one. */
export function watchingQueries(db: Database, statements: CompiledQuery[]) {
  // Any plugin gives the handle an executor of its own.
  const watched = db.withPlugin({
    transformQuery: ({ node }) => node,
    transformResult: async ({ result }) => result,
  });
  const executor = watched.getExecutor();
  const execute = executor.executeQuery.bind(executor);
  executor.executeQuery = <Row>(query: CompiledQuery) => {
    statements.push(query);
    return execute<Row>(query);
  };
  return watched;
}
