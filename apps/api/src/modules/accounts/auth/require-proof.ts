import type { FastifyRequest } from 'fastify';
import type { Caller } from '../../../platform/doors';
import { DomainError } from '../../../platform/errors';
import { noteInLog } from '../../../platform/http/request-log';
import type { IdentityVerifier } from './identity';

/** Guards what cannot be undone, and puts a refusal in the log. */
export const requireProof = (
  identity: IdentityVerifier,
  caller: Caller,
  password: string | undefined,
  request: FastifyRequest,
) =>
  identity.assertRecentProof(caller, password).catch((error: unknown) => {
    if (error instanceof DomainError) noteInLog(request, { event: 'password-refused' });
    throw error;
  });
