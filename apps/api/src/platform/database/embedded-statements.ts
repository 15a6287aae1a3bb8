import pg from 'pg';
import { prepareValue } from 'pg/lib/utils.js';
import { isMarked, MOST_PER_CONNECTION } from './prepared-statements';

type Run = (text: string, values: unknown[]) => Promise<unknown>;

/** Undefined for what no literal can hold. */
function literalOf(value: unknown) {
  const text = prepareValue(value);
  if (text === null) return 'null';
  return typeof text === 'string' && !text.includes('\0') ? pg.escapeLiteral(text) : undefined;
}

/**
 * Has the embedded database keep the statements that end in `PREPARED`. PGlite's own `query` names
 * none, so they go through SQL's `prepare` and `execute`, which takes its values as literals.
 */
export function embeddedStatements(run: Run) {
  const names = new Map<string, string>();

  return {
    /** Only outside a transaction, where `set local` ends with the statement. */
    async run(text: string, values: unknown[]) {
      const literals = isMarked(text) ? values.map(literalOf) : undefined;
      if (!literals || literals.includes(undefined)) return run(text, values);
      let name = names.get(text);
      if (!name) {
        if (names.size === MOST_PER_CONNECTION) return run(text, values);
        name = `s${names.size}`;
        await run(`prepare ${name} as ${text}`, []);
        names.set(text, name);
      }
      const given = literals.length ? `(${literals.join()})` : '';
      return run(`set local plan_cache_mode = force_generic_plan; execute ${name}${given}`, []);
    },

    /** A database that has crashed starts again with none. */
    forget: () => names.clear(),
  };
}
