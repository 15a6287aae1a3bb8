declare module 'pg/lib/utils.js' {
  /** A parameter as `pg` sends it. */
  export function prepareValue(value: unknown): Buffer | string | null;
}
