import {
  type CompiledQuery,
  createQueryId,
  type RawBuilder,
  type RootOperationNode,
  sql,
} from 'kysely';
import { SnakeCaseCompiler } from './naming';
import { NOW } from './prepared-statements';
import type { Store } from './store';

/** Callers choose among hundreds of shapes of the feed. */
const MOST_SHAPES = 300;

class Slot {
  constructor(readonly name: string) {}
}

/** Each stands in the SQL for the value of that name. */
export type Slots<Values> = { [Name in keyof Values]-?: RawBuilder<Values[Name]> };

type Query<Row> = { toOperationNode(): RootOperationNode } & (
  RawBuilder<Row> | { execute(): Promise<Row[]> }
);

/** Sends a value once, however often the statement uses it. */
class SlotCompiler extends SnakeCaseCompiler {
  private placeholders = new Map<unknown, string>();

  protected override appendValue(value: unknown) {
    const known = this.placeholders.get(value);
    if (known) return this.append(known);
    super.appendValue(value);
    if (value === NOW || value instanceof Slot) {
      this.placeholders.set(value, this.getCurrentParameterPlaceholder());
    }
  }
}

/**
 * A query that is built once for each shape, and then only given its values and the time. `build`
 * must depend on nothing but its arguments. Its rows are read anew at every call.
 */
export function keptQuery<Values extends object, Row, Shape = void>(
  build: (store: Store, slots: Slots<Values>, shape: Shape) => Query<Row>,
) {
  const kept = new Map<string, CompiledQuery<Row>>();

  function compile(store: Store, values: Values, shape: Shape): CompiledQuery<Row> {
    const slots = Object.keys(values).map((name) => [name, sql`${new Slot(name)}`]);
    const query = build({ ...store, clock: () => NOW }, Object.fromEntries(slots), shape);
    return new SlotCompiler().compileQuery(query.toOperationNode(), createQueryId());
  }

  return async (store: Store, values: Values, shape: Shape) => {
    const key = JSON.stringify([store.showDemo, store.features, shape]);
    const query = kept.get(key) ?? compile(store, values, shape);
    if (!kept.has(key)) {
      if (kept.size === MOST_SHAPES) kept.clear();
      kept.set(key, query);
    }
    const now = store.clock().toISOString();
    const parameters = query.parameters.map((value) =>
      value instanceof Slot ? values[value.name as keyof Values] : value === NOW ? now : value,
    );
    return (await store.db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
