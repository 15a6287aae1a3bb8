import { serverMessages } from '@synchronia/domain';
import type { Store } from '../../../platform/database/store';
import { ApiError } from '../../../app/http/api-error';
import { confirmationsRepository } from './confirmations.repository';

/** Guards what one person could otherwise take many times. A demo account has no mailbox to prove. */
export async function assertConfirmed(store: Store, userId: string) {
  const { isVerified, isDemo } = await confirmationsRepository(store).findRecipient(userId);
  if (!isVerified && !isDemo) throw new ApiError(403, 'confirm-email', serverMessages.confirmFirst);
}
