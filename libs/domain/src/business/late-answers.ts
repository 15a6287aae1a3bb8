import { useEffect, useRef } from 'react';
import { notifyError } from '../client/notices';
import { useBusinessDispatch } from './store-hooks';

/** For a write whose answer may come after its screen has closed, as every screen does when the branch is switched. */
export function useLateAnswers() {
  const dispatch = useBusinessDispatch();
  const isGone = useRef(false);
  useEffect(() => {
    isGone.current = false;
    return () => void (isGone.current = true);
  }, []);
  return {
    isGone: () => isGone.current,
    /** Tells of a failure that the screen is no longer there to show. */
    tellIfGone: (message: string) => void (isGone.current && dispatch(notifyError(message))),
  };
}
