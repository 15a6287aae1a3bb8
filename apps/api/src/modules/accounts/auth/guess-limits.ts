import { randomBytes } from 'node:crypto';
import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DomainError, type Wording } from '../../../platform/errors';
import { DEVICE_COOKIE, deviceCookie } from '../../../platform/http/credentials';
import type { Services } from '../../../platform/services';
import { ATTEMPTS_ALLOWED, attemptsRepository } from './attempts.repository';
import { FAMILIAR_SECONDS, familiarSourcesRepository } from './familiar-sources.repository';

// Tries at one email, in one window, from all the addresses that its owner has never used.
const STRANGERS_BEFORE_SLOWING = 30;
const STRANGERS_ALLOWED = 100;
const SLOWED_ATTEMPTS_ALLOWED = 2;

const addressOf = ({ ip }: FastifyRequest) => `address ${normalizeIP(ip)}`;
const deviceOf = (id = '') => `device ${id}`;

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
export function guessLimits({ settings, store }: Pick<Services, 'settings' | 'store'>) {
  const attempts = attemptsRepository(store);
  const familiar = familiarSourcesRepository(store);
  const cookie = deviceCookie(settings);

  async function count(subject: string, allowed: number) {
    const counted = await attempts.count('sign-in', subject);
    if (counted.attempts > allowed) throw tooManyGuesses(counted.waitMs);
  }

  return {
    /** Counts a try, or refuses it. The result forgives it, for when the password was right. */
    async admit(email: string, request: FastifyRequest) {
      const device = deviceOf(request.cookies[DEVICE_COOKIE]);
      const source = (await familiar.has(email, device)) ? device : addressOf(request);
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
    async trust(owner: { uid: string; email: string }, reply: FastifyReply) {
      const { request } = reply;
      const id = request.cookies[DEVICE_COOKIE] || randomBytes(16).toString('base64url');
      await familiar.add(owner, [deviceOf(id), addressOf(request)]);
      cookie.set(reply, id, FAMILIAR_SECONDS);
    },

    /** For a client with no cookies, after its user has proved who they are in another way. */
    forgiveAddress: (email: string, request: FastifyRequest) =>
      attempts.forgive('sign-in', `${email} ${addressOf(request)}`),
  };
}
