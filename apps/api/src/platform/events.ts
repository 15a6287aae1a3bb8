import type { Reaction, Store } from './database/store';

type Handler<Facts> = (store: Store, facts: Facts) => Promise<unknown>;

/** How a module causes work in one that comes after it. `app/reactions.ts` lists who reacts. */
export function defineEvent<Facts>() {
  const event = {
    on: (handle: Handler<Facts>): Reaction => ({ event, handle }),

    /** Pass the store of the causing transaction: a handler that fails undoes the cause too. */
    async raise(store: Store, facts: Facts) {
      for (const reaction of store.reactions) {
        if (reaction.event === event) await (reaction.handle as Handler<Facts>)(store, facts);
      }
    },
  };
  return event;
}
