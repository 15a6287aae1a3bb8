import type { Store } from '../../platform/database/store';
import { DomainError } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { businessUpkeepRepository, type KeptBusiness } from '../catalogue';
import { inImportTurn } from '../sheets/storing/import-turn';

const WAIT_MS = 10_000;
const RETRY_SECONDS = 10;

/**
 * Runs a partner's write between imports. One made while an import is staging could be overwritten
 * by what that import had already read, or be stored a second time.
 */
export async function inStockTurn<Result>(
  services: Pick<Services, 'settings' | 'store'>,
  businessId: string,
  work: (store: Store, business: KeptBusiness) => Promise<Result>,
): Promise<Result> {
  const patience = AbortSignal.timeout(WAIT_MS);
  let hasTurn = false;
  try {
    return await inImportTurn(services, patience, async (db) => {
      hasTurn = true;
      const store = { ...services.store, db };
      // Read again, because the business may have moved or gone during the wait.
      const business = await businessUpkeepRepository(store).find(businessId);
      if (!business)
        throw new DomainError('unauthenticated', 'unauthenticated', (say) => say.partner.keyNeeded);
      return work(store, business);
    });
  } catch (error) {
    if (hasTurn || !patience.aborted) throw error;
    throw new DomainError('unavailable', 'stock-busy', (say) => say.partner.importRunning, {
      retryAfterSeconds: RETRY_SECONDS,
    });
  }
}
