import { type Failure, toFailure } from '../../contracts/failure';
import type { Thunk } from '../store';
import { notifyError } from './notices.slice';

/** Runs `work` and resolves to its failure, if any. The shopper is told what `explain` makes of it. */
export const attempt =
  (
    work: Thunk<Promise<void>>,
    explain = (failure: Failure): string | undefined => failure.message,
  ): Thunk<Promise<Failure | undefined>> =>
  async (dispatch) => {
    try {
      await dispatch(work);
      return undefined;
    } catch (error) {
      const failure = toFailure(error);
      const message = explain(failure);
      if (message) dispatch(notifyError(message));
      return failure;
    }
  };
