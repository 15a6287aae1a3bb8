import { skipToken } from '@reduxjs/toolkit/query/react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { findLikelyTwins, sendApplication } from '../applications/applications.contract';
import type { ApplicationDetails } from '../applications/applications.schemas';
import { endpoint } from '../client/api/endpoints';
import { useDebounced } from '../client/api/queries';
import { notifyError } from '../client/notices';
import { type Failure, toFailure } from '../contracts/failure';
import { limits } from '../limits';
import type { Coordinates } from '../region/coordinates';
import { listAreas } from '../region/region.contract';
import { getConfig } from '../site/site.contract';
import { businessApi } from './business-api';
import { useBusinessDispatch, useCall, usePlatform } from './store-hooks';

const TYPING_MS = 400;
const LOCATING_MS = 10_000;

const applyingApi = businessApi.injectEndpoints({
  endpoints: (build) => ({
    pinConfig: build.query(endpoint(getConfig)),
    pinAreas: build.query(endpoint(listAreas)),
    findLikelyTwins: build.query(endpoint(findLikelyTwins)),
  }),
});

/** Gives a function that sends an application, and resolves to its failure, if any. Safe to repeat. */
export function useSendApplication() {
  const dispatch = useBusinessDispatch();
  const call = useCall();
  return (body: ApplicationDetails): Promise<Failure | undefined> =>
    call(sendApplication, { body }).then(
      () => undefined,
      (error: unknown) => {
        const failure = toFailure(error);
        if (!failure.fields) dispatch(notifyError(failure.message));
        return failure;
      },
    );
}

/** The listed businesses that may be the applicant's. The last ones stay while newer ones load. */
export function useLikelyTwins(typedName: string, pin: Coordinates | undefined) {
  const name = typedName.trim().slice(0, limits.businessNameLength);
  const { latitude, longitude } = pin ?? {};
  const wanted = useMemo(
    () =>
      name && latitude !== undefined && longitude !== undefined
        ? { name, latitude, longitude }
        : undefined,
    [name, latitude, longitude],
  );
  const query = useDebounced(wanted, TYPING_MS);
  const { data } = applyingApi.useFindLikelyTwinsQuery(query ? { query } : skipToken);
  return (query && data?.places) ?? [];
}

/** The two ways to a first pin: the device's position, or a town. `tiles` is undefined until known. */
export function usePinSources(onFound: (position: Coordinates) => void) {
  const { getLocation } = usePlatform();
  const config = applyingApi.usePinConfigQuery({});
  const areas = applyingApi.usePinAreasQuery({});
  const [locating, setLocating] = useState<'idle' | 'waiting' | 'failed'>('idle');
  const asked = useRef<object>(undefined);

  // A prompt that nobody answers never settles. A later answer is still used.
  useEffect(() => {
    if (locating !== 'waiting') return;
    const timer = setTimeout(() => setLocating('failed'), LOCATING_MS);
    return () => clearTimeout(timer);
  }, [locating]);

  return {
    tiles: config.data?.tiles,
    areas: useMemo(
      () => [...(areas.data?.areas ?? [])].sort((a, b) => a.name.localeCompare(b.name)),
      [areas.data],
    ),
    areasFailure:
      areas.error && !areas.data && !areas.isFetching ? toFailure(areas.error) : undefined,
    retry: () => [config, areas].forEach((query) => void query.refetch()),
    locating,
    async locate() {
      const asking = (asked.current = {});
      setLocating('waiting');
      const position = await getLocation().catch(() => undefined);
      if (asked.current !== asking) return;
      setLocating(position ? 'idle' : 'failed');
      if (position) onFound(position);
    },
    /** Call it when the pin is placed by hand, so that a late position does not move it. */
    stopLocating() {
      asked.current = undefined;
      setLocating('idle');
    },
  };
}
