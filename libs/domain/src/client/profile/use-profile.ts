import { useEffect } from 'react';
import type { Account } from '../../profile/account';
import type { ProfileDetails } from '../../profile/profile-forms';
import { useClientDispatch } from '../store-hooks';
import { eraseAccount, exportData, refreshAccount, saveHidden, saveProfile } from './profile-steps';

/** What users can do to their own account. Each step tells them how it went. */
export function useProfile(account: Account) {
  const dispatch = useClientDispatch();
  return {
    save: (details: Partial<ProfileDetails>, photo?: string) =>
      dispatch(saveProfile(account, details, photo)),
    setHidden: (isHidden: boolean) => dispatch(saveHidden(isHidden)),
    exportData: (keep: (json: string) => void) => dispatch(exportData(keep)),
    erase: (password: string) => dispatch(eraseAccount(password)),
  };
}

/** For a screen that shows the account, which another device may have changed. */
export function useAccountRefresh() {
  const dispatch = useClientDispatch();
  useEffect(() => dispatch(refreshAccount()), [dispatch]);
}
