import { loadScreen } from '@synchronia/design';
import { paths } from '@synchronia/domain';
import { type ComponentType, lazy, useState } from 'react';
import { matchPath } from 'react-router-dom';

/** `lazy`, but once it is preloaded it does not suspend, which would drop what the server drew. */
function preloadable<Module>(
  load: () => Promise<Module>,
  pageOf: (module: Module) => ComponentType,
) {
  let loaded: ComponentType | undefined;
  const loadPage = async () => ({ default: pageOf(await load()) });
  const preload = async () => ({ default: (loaded ??= await loadScreen(loadPage)) });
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
    ...preloadable(
      () => import('../pages/area-page'),
      (page) => page.default,
    ),
  },
  {
    path: '/d/:id',
    feature: 'share',
    ...preloadable(
      () => import('../pages/deal-page'),
      (page) => page.PublicDealPage,
    ),
  },
  {
    path: '/b/:id',
    feature: 'share',
    ...preloadable(
      () => import('../pages/business-page'),
      (page) => page.PublicBusinessPage,
    ),
  },
  {
    path: '/invite/:id',
    feature: undefined,
    ...preloadable(
      () => import('../pages/group-pages'),
      (page) => page.InvitationPage,
    ),
  },
] as const;

/** Loads the code of the page at `pathname`, and with it the endpoints that its answers belong to. */
export const preloadPage = async (pathname: string) =>
  PUBLIC_PAGES.find(({ path }) => matchPath(path, pathname))?.preload();
