import type { Store } from '../../../platform/database/store';
import { DomainError, type Wording } from '../../../platform/errors';
import { ATTEMPTS_ALLOWED, attemptsRepository } from './attempts.repository';
import { hashOf } from './identity';

// Tries at one email, in one window, from all the addresses that its owner has never used.
const STRANGERS_BEFORE_SLOWING = 30;
const STRANGERS_ALLOWED = 100;
const SLOWED_ATTEMPTS_ALLOWED = 2;

/** Where a password comes from. `device` is a random name that a browser keeps. */
export interface Source {
  address: string;
  device: string;
  userAgent: string;
}

const addressOf = ({ address }: Source) => `address ${address}`;
const deviceOf = ({ device }: Source) => `device ${device}`;

function tooManyGuesses(waitMs: number) {
  const message: Wording = (say) => say.tooManyGuesses(Math.ceil(waitMs / 60_000));
  const retryAfterSeconds = Math.ceil(waitMs / 1000);
  return new DomainError('too-many', 'too-many-requests', message, { retryAfterSeconds });
}

/**
 * Limits guesses at a password, and leaves its owner's tries apart. A browser that has signed in
 * before has its own count, because a carrier may give a guesser the owner's address. Any other
 * caller counts by address, and unfamiliar addresses also count together.
 */
export function guessLimits(store: Store) {
  const attempts = attemptsRepository(store);
  const familiar = familiarSourcesRepository(store);

  async function count(subject: string, allowed: number) {
    const counted = await attempts.count('sign-in', subject);
    if (counted.attempts > allowed) throw tooManyGuesses(counted.waitMs);
  }

  return {
    /** Counts a try, or refuses it. The result forgives it, for when the password was right. */
    async admit(email: string, from: Source) {
      const device = deviceOf(from);
      const source = (await familiar.has(email, device)) ? device : addressOf(from);
      const subject = `${email} ${source}`;
      if (source === device || (await familiar.has(email, source))) {
        await count(subject, ATTEMPTS_ALLOWED);
      } else {
        const isSlowed = (await attempts.soFar('sign-in', email)) >= STRANGERS_BEFORE_SLOWING;
        await count(subject, isSlowed ? SLOWED_ATTEMPTS_ALLOWED : ATTEMPTS_ALLOWED);
        await count(email, STRANGERS_ALLOWED);
      }
      return () => attempts.forgive('sign-in', subject);
    },

    /** For a caller who has just given the password, or chosen it. */
    trust: (owner: { uid: string; email: string }, from: Source) =>
      familiar.add(owner, [deviceOf(from), addressOf(from)]),

    /** For a client with no cookies, after its user has proved who they are in another way. */
    forgiveAddress: (email: string, from: Source) =>
      attempts.forgive('sign-in', `${email} ${addressOf(from)}`),
  };
}

export const FAMILIAR_SECONDS = 180 * 24 * 3600;

/** The browsers and addresses from which a login's owner has signed in. Only hashes are kept. */
function familiarSourcesRepository({ db, clock }: Store) {
  return {
    async add({ uid, email }: { uid: string; email: string }, sources: string[]) {
      const expiresAt = new Date(+clock() + FAMILIAR_SECONDS * 1000);
      const rows = sources.map((source) => ({
        userId: uid,
        sourceHash: hashOf(`${email} ${source}`),
        expiresAt,
      }));
      await db
        .insertInto('familiarSources')
        .values(rows)
        .onConflict((conflict) =>
          conflict.columns(['userId', 'sourceHash']).doUpdateSet({ expiresAt }),
        )
        .execute();
    },

    async has(email: string, source: string) {
      const row = await db
        .selectFrom('familiarSources')
        .innerJoin('authUsers', 'authUsers.id', 'familiarSources.userId')
        .select('userId')
        .where('email', '=', email)
        .where('sourceHash', '=', hashOf(`${email} ${source}`))
        .where('expiresAt', '>', clock())
        .executeTakeFirst();
      return row !== undefined;
    },
  };
}
