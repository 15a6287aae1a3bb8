import { loadScreen } from '@synchronia/design';
import { paths } from '@synchronia/domain';
import { type ComponentType, lazy, useState } from 'react';
import { matchPath } from 'react-router-dom';

/** `lazy`, but once it is preloaded it does not suspend, which would drop what the server drew. */
function preloadable(load: () => Promise<{ default: ComponentType }>) {
  let loaded: ComponentType | undefined;
  const preload = async () => ({ default: (loaded ??= await loadScreen(load)) });
  const Lazy = lazy(preload);
  function Page() {
    const [Shown] = useState(() => loaded ?? Lazy);
    return <Shown />;
  }
  return { Page, preload };
}

/** The pages that need no account, and that the server draws. */
export const PUBLIC_PAGES = [
  {
    path: `${paths.browse}/:area/:category?`,
    feature: 'share',
    ...preloadable(() => import('../pages/area-page')),
  },
  {
    path: '/d/:id',
    feature: 'share',
    ...preloadable(async () => ({ default: (await import('../pages/deal-page')).PublicDealPage })),
  },
  {
    path: '/b/:id',
    feature: 'share',
    ...preloadable(async () => ({
      default: (await import('../pages/business-page')).PublicBusinessPage,
    })),
  },
  {
    path: '/invite/:id',
    feature: undefined,
    ...preloadable(async () => ({
      default: (await import('../pages/group-pages')).InvitationPage,
    })),
  },
] as const;

/** Loads the code of the page at `pathname`, and with it the endpoints that its answers belong to. */
export const preloadPage = async (pathname: string) =>
  PUBLIC_PAGES.find(({ path }) => matchPath(path, pathname))?.preload();
