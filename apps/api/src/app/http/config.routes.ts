import { getConfig } from '@synchronia/domain';
import { findDemoLogin } from '../../modules/operations/demo/demo-login';
import type { Route } from '../../platform/doors';
import type { Services } from '../../platform/services';

export function configRoutes(
  route: Route,
  { settings, store }: Pick<Services, 'settings' | 'store'>,
) {
  route(getConfig, async () => ({
    identity: settings.firebase
      ? { provider: 'firebase' as const, firebase: settings.firebase.client }
      : { provider: 'built-in' as const, firebase: undefined },
    features: settings.features,
    links: settings.links,
    tiles: settings.tiles,
    demo: settings.firebase ? null : await findDemoLogin(store),
  }));
}
