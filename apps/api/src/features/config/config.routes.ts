import { getConfig } from '@synchronia/domain';
import type { Route } from '../../http/router';
import type { Services } from '../../services';
import { findDemoLogin } from '../demo/demo-login';

export function configRoutes(
  route: Route,
  { settings, store }: Pick<Services, 'settings' | 'store'>,
) {
  route(getConfig, async () => ({
    identity: { provider: 'built-in' as const },
    features: settings.features,
    links: settings.links,
    demo: await findDemoLogin(store),
  }));
}
