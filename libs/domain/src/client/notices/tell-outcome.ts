import { attempt } from './attempt';
import { notifySuccess } from './notices.slice';

/** Tells the shopper how a write went, and resolves to its failure, if any. */
export const tellOutcome = (write: { unwrap(): Promise<unknown> }, success: string) =>
  attempt(async (dispatch) => {
    await write.unwrap();
    dispatch(notifySuccess(success));
  });
