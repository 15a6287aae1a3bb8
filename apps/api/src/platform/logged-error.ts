import { logText, withoutQuoted } from './log-text';

const MAX_CAUSES = 3;
// Chosen by name, since a database error also carries `detail`, `where` and `params`, with values.
const KEPT = ['code', 'syscall', 'responseCode', 'table', 'column', 'constraint', 'routine'];
// PostgreSQL's classes whose messages quote only names: constraints, logins, schemas, resources.
const QUOTES_NAMES = /^(23|28|3D|3F|42|53)\w{3}$/;

/** What the log keeps of an error: enough to find the fault, and nothing that a caller sent. */
export function loggedError(error: unknown, depth = 0): Record<string, unknown> {
  if (typeof error !== 'object' || error === null) return { message: logText(String(error)) };
  const { name, message = '', stack = '', code, cause, errors } = error as Record<string, unknown>;
  const text = String(message);
  // Node reports a refused connection to a name with several addresses as a list of errors.
  const reason: unknown = cause ?? (Array.isArray(errors) ? errors[0] : undefined);

  return {
    type: name,
    message: logText(QUOTES_NAMES.test(String(code)) ? text : withoutQuoted(text)),
    ...Object.fromEntries(Object.entries(error).filter(([key]) => KEPT.includes(key))),
    stack: String(stack)
      .replace(text, '')
      .match(/(?<=^ +)at .*/gm)
      ?.join('\n'),
    ...(reason !== undefined && depth < MAX_CAUSES && { cause: loggedError(reason, depth + 1) }),
  };
}
