import { notifyError, notifySuccess } from '../client/notices';
import { type Failure, toFailure } from '../contracts/failure';
import { businessApi } from './business-api';
import { useBusinessDispatch } from './store-hooks';

const DOUBLE_TAP_MS = 500;

/**
 * Gives a function that tells how a write went, and resolves to its answer or its failure. The
 * lists are read again either way: a refusal often means that another operator was first.
 */
export function useConsoleAction() {
  const dispatch = useBusinessDispatch();
  return async <Answer>(
    write: Promise<Answer>,
    success?: string,
  ): Promise<{ answer?: Answer; failure?: Failure }> => {
    const [outcome] = await Promise.all([
      write.then(
        (answer) => ({ answer, failure: undefined }),
        (error: unknown) => ({ failure: toFailure(error) }),
      ),
      // So that the second tap of a double one does not land on the next item's button.
      new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS)),
    ]);
    dispatch(businessApi.util.invalidateTags(['Console']));
    const { failure } = outcome;
    if (failure) dispatch(notifyError(failure.message));
    else if (success) dispatch(notifySuccess(success));
    return outcome;
  };
}
