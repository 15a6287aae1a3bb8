import { type Failure, toFailure } from '../../contracts/failure';
import type { Thunk } from '../store';
import { notifyError, notifySuccess } from './notices.slice';

/** Tells the shopper how a write went, and resolves to its failure, if any. */
export const tellOutcome =
  (write: { unwrap(): Promise<unknown> }, success: string): Thunk<Promise<Failure | undefined>> =>
  async (dispatch) => {
    try {
      await write.unwrap();
      dispatch(notifySuccess(success));
      return undefined;
    } catch (error) {
      const failure = toFailure(error);
      dispatch(notifyError(failure.message));
      return failure;
    }
  };
