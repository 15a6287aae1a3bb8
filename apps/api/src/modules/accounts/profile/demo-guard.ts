import { DomainError, type Wording } from '../../../platform/errors';

/** Anyone can sign in to the demo, so nobody may do to it what the next visitor cannot undo. */
export function assertNotDemo(user: { isDemo: boolean } | undefined, message: Wording) {
  if (user?.isDemo) throw new DomainError('forbidden', 'demo-account', message);
}
