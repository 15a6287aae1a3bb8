import { ApiError } from '../../../app/http/api-error';

/** Anyone can sign in to the demo, so nobody may do to it what the next visitor cannot undo. */
export function assertNotDemo(user: { isDemo: boolean } | undefined, message: string) {
  if (user?.isDemo) throw new ApiError(403, 'demo-account', message);
}
