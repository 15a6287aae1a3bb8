import { useCallback, useSyncExternalStore } from 'react';
import { useDispatch, useSelector, useStore } from 'react-redux';
import type { AnswerOf, Contract, RequestOf } from '../contracts/contract';
import { httpRequest } from '../contracts/http-request';
import type { BusinessMessages } from '../messages/en/business/catalogue';
import { type CallOptions, sendAsDevice } from './business-api';
import type { BusinessPlatform } from './platform';
import type { BusinessState, BusinessStore, BusinessThunk } from './store';

/** The back-office store's `dispatch`. */
export const useBusinessDispatch = () => useDispatch<BusinessStore['dispatch']>();

export const useBusinessSelector = <Selected>(select: (state: BusinessState) => Selected) =>
  useSelector(select);

/** What the app gave the store: its storage, and its way to the position. */
export const usePlatform = (): BusinessPlatform => (useStore() as BusinessStore).platform;

/** The store's words. The component is drawn again when they change. */
export function useBusinessMessages(): BusinessMessages {
  const { subscribe, getMessages } = useStore() as BusinessStore;
  return useSyncExternalStore(subscribe, getMessages, getMessages);
}

/** One call with no cache and no retry. It resolves to the answer, or throws a `FailureError`. */
export const callAsDevice =
  <Call extends Contract>(
    contract: Call,
    request: RequestOf<Call>,
    { file, ...options }: CallOptions & { file?: Blob } = {},
  ): BusinessThunk<Promise<AnswerOf<Call>>> =>
  (dispatch) =>
    dispatch(sendAsDevice({ ...httpRequest(contract, request), file }, options)) as Promise<
      AnswerOf<Call>
    >;

/**
 * `callAsDevice` as a function, for the business that is open now. A task of several calls so ends
 * in the branch where it began, although the owner switches on the way.
 */
export function useCall() {
  const dispatch = useBusinessDispatch();
  const businessId = useBusinessSelector(({ session }) => session.businessId);
  return useCallback(
    <Call extends Contract>(
      ...[contract, request, options]: Parameters<typeof callAsDevice<Call>>
    ) => dispatch(callAsDevice(contract, request, { ...options, businessId })),
    [dispatch, businessId],
  );
}
