import { useClientDispatch, useClientSelector } from '../store-hooks';
import { restoreSession, signOut } from './session';

export function useSession() {
  const dispatch = useClientDispatch();
  return {
    ...useClientSelector((state) => state.session),
    retry: () => dispatch(restoreSession()),
    signOut: () => dispatch(signOut()),
  };
}
