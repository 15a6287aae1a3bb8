import { useSyncExternalStore } from 'react';
import { useDispatch, useSelector, useStore } from 'react-redux';
import type { Messages } from '../messages/en/catalogue';
import type { ClientState, ClientStore } from './store';

export const useClientDispatch = () => useDispatch<ClientStore['dispatch']>();

export const useClientSelector = <Selected>(select: (state: ClientState) => Selected) =>
  useSelector(select);

/** The store's words. The component is drawn again when `switchLanguage` changes them. */
export function useMessages(): Messages {
  const { subscribe, getMessages } = useStore() as ClientStore;
  return useSyncExternalStore(subscribe, getMessages, getMessages);
}
