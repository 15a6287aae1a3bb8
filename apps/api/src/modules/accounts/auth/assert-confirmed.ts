import type { Store } from '../../../platform/database/store';
import { DomainError } from '../../../platform/errors';
import { confirmationsRepository } from './confirmations.repository';

/** Guards what one person could otherwise take many times. A demo account has no mailbox to prove. */
export async function assertConfirmed(store: Store, userId: string) {
  const { isVerified, isDemo } = await confirmationsRepository(store).findRecipient(userId);
  if (!isVerified && !isDemo)
    throw new DomainError('forbidden', 'confirm-email', (say) => say.confirmFirst);
}
