import { inTransaction, type Store } from '../../../platform/database/store';
import { notify } from '../../notifications/notify';
import { accountsRepository, type NewAccount } from './accounts.repository';

/** Makes the profile together with its welcome. Harmless to repeat. */
export const openAccount = (store: Store, account: NewAccount) =>
  inTransaction(store, async (inner) => {
    const user = await accountsRepository(inner).create(account);
    if (user.isNew) await notify(inner, [user.id], { kind: 'welcome', details: {} });
    return user;
  });
