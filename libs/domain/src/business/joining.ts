import { useEffect, useState } from 'react';
import { newIdempotencyKey } from '../client/api/send';
import { readStored, writeStored } from '../client/stored-values';
import type { AnswerOf } from '../contracts/contract';
import { type Failure, toFailure } from '../contracts/failure';
import { readStaffLink, requestStaffRecovery, startStaffSession } from '../staff/staff.contract';
import { TOKEN_KEY } from './business-api';
import { refreshSession } from './session';
import type { BusinessThunk } from './store';
import { callAsDevice, useBusinessDispatch } from './store-hooks';

const UNDER_WAY = 'backOffice joining';

/** Enough of a link to know it again, and too little to use it. */
const markOf = (token: string) => token.slice(0, 8);

const keyKeptFor =
  (token: string): BusinessThunk<Promise<string | undefined>> =>
  async (_, __, { storage }) =>
    (await readStored<{ key: string }>(storage, UNDER_WAY, ({ mark }) => mark === markOf(token)))
      ?.key;

/** Uses a link up. After a lost answer it can be repeated on this device, also across a reload. */
export const joinByLink =
  (
    token: string,
    name = '',
    freshKey = newIdempotencyKey(),
  ): BusinessThunk<Promise<Failure | undefined>> =>
  async (dispatch, _, { storage, tokenStorage }) => {
    const key = (await dispatch(keyKeptFor(token))) ?? freshKey;
    await writeStored(storage, UNDER_WAY, { mark: markOf(token), key });
    try {
      const request = { body: { token, name }, idempotencyKey: key };
      const session = await dispatch(callAsDevice(startStaffSession, request));
      await tokenStorage?.setItem(TOKEN_KEY, session.token);
      const failure = await dispatch(refreshSession(session.businessId ?? undefined));
      if (!failure) await writeStored(storage, UNDER_WAY, null);
      return failure;
    } catch (error) {
      return toFailure(error);
    }
  };

interface Reading {
  link?: AnswerOf<typeof readStaffLink>;
  failure?: Failure;
  hasJoined?: boolean;
}

const readLink =
  (token: string): BusinessThunk<Promise<Reading>> =>
  async (dispatch) => {
    try {
      return { link: await dispatch(callAsDevice(readStaffLink, { body: { token } })) };
    } catch (error) {
      const isOwnUse = toFailure(error).status === 401 && (await dispatch(keyKeptFor(token)));
      const failure = isOwnUse ? await dispatch(joinByLink(token)) : toFailure(error);
      return { failure, hasJoined: !failure };
    }
  };

/** What a link opens, and `join`, which uses it up. With no `link` or `failure` it is loading. */
export function useInvitationLink(token: string) {
  const dispatch = useBusinessDispatch();
  const [reading, setReading] = useState<Reading>({});
  const [tries, setTries] = useState(0);
  // For a device whose storage is blocked.
  const [key] = useState(newIdempotencyKey);

  useEffect(() => {
    let isWanted = true;
    void dispatch(readLink(token)).then((read) => isWanted && setReading(read));
    return () => void (isWanted = false);
  }, [dispatch, token, tries]);

  return {
    ...reading,
    retry() {
      setReading({});
      setTries(tries + 1);
    },
    async join(name?: string) {
      const failure = await dispatch(joinByLink(token, name, key));
      setReading({ ...reading, failure, hasJoined: !failure });
    },
  };
}

/** Gives a function that mails an owner a new link, and resolves to its failure, if any. */
export function useRecovery() {
  const dispatch = useBusinessDispatch();
  return (email: string) =>
    dispatch(callAsDevice(requestStaffRecovery, { body: { email } })).then(
      () => undefined,
      toFailure,
    );
}
