import { toFailure } from '../../contracts/failure';
import { useClientDispatch } from '../store-hooks';
import { notifyError } from './notices.slice';

/** Awaits a write. It resolves to the answer, or tells the shopper why there is none. */
export function useOutcome() {
  const dispatch = useClientDispatch();
  return async <Answer>(write: Promise<{ data?: Answer; error?: unknown }>) => {
    const { data, error } = await write;
    if (error) dispatch(notifyError(toFailure(error).message));
    return data;
  };
}
