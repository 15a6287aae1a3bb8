export interface Listener {
  onMessage(payload: string): void;
  /** The connection was lost and is back. Whatever was sent in between is gone. */
  onResumed(): void;
}

/** PostgreSQL's `LISTEN`, on either engine. Resolves, once it hears, to the way to stop. */
export type Listen = (channel: string, listener: Listener) => Promise<() => Promise<void>>;
