import type { Store } from '../../../platform/database/store';
import type { Caller } from '../../../platform/doors';
import type { Words } from '../../../platform/errors';
import { ATTEMPTS_ALLOWED, attemptsAt } from './attempts';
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

export const FAMILIAR_SECONDS = 180 * 24 * 3600;

/**
 * Counts a guess at a password, or refuses it, and leaves its owner's tries apart. A browser that has
 * signed in before has its own count, because a carrier may give a guesser the owner's address. Any
 * other caller counts by address, and unfamiliar addresses also count together. The result forgives
 * the guess, for when it was right.
 */
export async function admitGuess(store: Store, email: string, from: Source) {
  const wording = (say: Words, waitMs: number) => say.tooManyGuesses(Math.ceil(waitMs / 60_000));
  const isKnownDevice = await isFamiliar(store, email, deviceOf(from));
  const own = attemptsAt(
    store,
    'sign-in',
    `${email} ${isKnownDevice ? deviceOf(from) : addressOf(from)}`,
  );
  if (isKnownDevice || (await isFamiliar(store, email, addressOf(from)))) {
    await own.count(wording);
  } else {
    const strangers = attemptsAt(store, 'sign-in', email);
    const isSlowed = (await strangers.soFar()) >= STRANGERS_BEFORE_SLOWING;
    await own.count(wording, isSlowed ? SLOWED_ATTEMPTS_ALLOWED : ATTEMPTS_ALLOWED);
    await strangers.count(wording, STRANGERS_ALLOWED);
  }
  return own.forgive;
}

/** For a client with no cookies, after its user has proved who they are in another way. */
export const forgiveAddress = (store: Store, email: string, from: Source) =>
  attemptsAt(store, 'sign-in', `${email} ${addressOf(from)}`).forgive();

/** For a caller who has just given the password, or chosen it. Only hashes are kept. */
export async function trustSource(
  { db, clock }: Store,
  { uid, email }: Pick<Caller, 'uid' | 'email'>,
  from: Source,
) {
  const expiresAt = new Date(+clock() + FAMILIAR_SECONDS * 1000);
  const hashes = [deviceOf(from), addressOf(from)].map((source) => hashOf(`${email} ${source}`));
  await db
    .insertInto('familiarSources')
    .values(hashes.map((sourceHash) => ({ userId: uid, sourceHash, expiresAt })))
    .onConflict((conflict) => conflict.columns(['userId', 'sourceHash']).doUpdateSet({ expiresAt }))
    .execute();
}

const isFamiliar = async ({ db, clock }: Store, email: string, source: string) =>
  !!(await db
    .selectFrom('familiarSources')
    .innerJoin('authUsers', 'authUsers.id', 'familiarSources.userId')
    .select('userId')
    .where('email', '=', email)
    .where('sourceHash', '=', hashOf(`${email} ${source}`))
    .where('expiresAt', '>', clock())
    .executeTakeFirst());
