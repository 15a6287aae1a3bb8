import type { FastifyRequest } from 'fastify';
import { ApiError } from '../../../app/http/api-error';
import { noteInLog } from '../../../app/http/request-log';
import type { Caller, IdentityVerifier } from './identity';

/** Guards what cannot be undone, and puts a refusal in the log. */
export const requireProof = (
  identity: IdentityVerifier,
  caller: Caller,
  password: string | undefined,
  request: FastifyRequest,
) =>
  identity.assertRecentProof(caller, password).catch((error: unknown) => {
    if (error instanceof ApiError) noteInLog(request, { event: 'password-refused' });
    throw error;
  });
