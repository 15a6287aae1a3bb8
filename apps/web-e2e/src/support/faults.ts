import { setDealLiked } from '@synchronia/domain';

/** What a tap on a heart sends. */
export const LIKE = `**${setDealLiked.path}`;

type RouteMatcher = string | { url?: string; query: Record<string, string> };
type Fault = { statusCode: number; body: object } | { forceNetworkError: true };

export const UNAVAILABLE = {
  statusCode: 503,
  body: { code: 'unavailable', message: 'We are away for a moment.' },
};

/** Keeps matching requests from the real server until the result is called. Their alias is `held`. */
export function holdRequests(route: RouteMatcher): () => void {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  cy.intercept(route, () => released).as('held');
  return () => void cy.then(() => release());
}

/** Fails matching requests until the result is called. Their alias is `broken`. */
export function breakRequests(route: RouteMatcher, fault: Fault = UNAVAILABLE): () => void {
  let isBroken = true;
  cy.intercept(route, (request) => (isBroken ? request.reply(fault) : undefined)).as('broken');
  return () => void cy.then(() => void (isBroken = false));
}
