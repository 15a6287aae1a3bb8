import type { Store } from '../../database/store';
import { notify } from '../notifications/notify';
import { accountsRepository, type NewAccount } from './accounts.repository';

/** Makes the profile together with its welcome. Harmless to repeat. */
export const openAccount = (store: Store, account: NewAccount) =>
  store.db.transaction().execute(async (db) => {
    const user = await accountsRepository({ ...store, db }).create(account);
    if (user.isNew) await notify({ ...store, db }, [user.id], { kind: 'welcome', details: {} });
    return user;
  });
