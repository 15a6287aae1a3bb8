import { type ComponentProps, createContext, type MouseEvent, use } from 'react';

/** How the links below it go to a page of the app. With none, as on the landing page, they load it. */
export const FollowLink = createContext<((to: string, options: Step) => void) | undefined>(
  undefined,
);

export interface Step {
  /** Kept with the page that the link leads to. */
  state?: unknown;
  /** Adds no step for Back. */
  replace?: boolean;
}

export type LinkProps = Omit<ComponentProps<'a'>, 'href'> & Step & { to: string };

const asksForAnotherTab = (event: MouseEvent) =>
  event.button !== 0 || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;

const OWN_PATH = /^\/(?![/\\])/;

/**
 * In place of React Router's, which is drawn again at every change of the address, as when a filter
 * is set above a list of cards. That one also brings along the code for prefetching routes.
 */
export function Link({ to, state, replace, onClick, children, ...anchor }: LinkProps) {
  const follow = use(FollowLink);

  function open(event: MouseEvent<HTMLAnchorElement>) {
    onClick?.(event);
    if (!follow || !OWN_PATH.test(to) || anchor.target) return;
    if (event.defaultPrevented || asksForAnotherTab(event)) return;
    event.preventDefault();
    follow(to, { state, replace });
  }

  return (
    <a {...anchor} href={to} onClick={open}>
      {children}
    </a>
  );
}
