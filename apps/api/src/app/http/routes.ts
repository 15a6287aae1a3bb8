import { getConfig, getOpenApi } from '@synchronia/domain';
import {
  type Accounts,
  authRoutes,
  blockRoutes,
  findDemoLogin,
  profileRoutes,
} from '../../modules/accounts';
import {
  businessRoutes,
  communityRoutes,
  dealRoutes,
  exploreRoutes,
  favoriteRoutes,
  mapRoutes,
  notificationListRoutes,
  regionRoutes,
} from '../../modules/discovery';
import { reportRoutes } from '../../modules/moderation';
import { notificationRoutes } from '../../modules/notifications';
import { contactRoutes } from '../../modules/operations';
import { partnerRoutes, staffRoutes, voiceRoutes } from '../../modules/partner';
import { groupRoutes, voucherRoutes } from '../../modules/redemption';
import { alertRoutes, reviewRoutes } from '../../modules/social';
import type { Route } from '../../platform/doors';
import type { Services } from '../../platform/services';
import { openApiDocument } from '../openapi/openapi-document';
import * as shop from '../wiring-shop';
import * as till from '../wiring-till';
import * as ops from '../wiring-ops';

const ROUTES = [
  authRoutes,
  profileRoutes,
  blockRoutes,
  notificationRoutes,
  groupRoutes,
  voucherRoutes,
  reviewRoutes,
  alertRoutes,
  regionRoutes,
  dealRoutes,
  businessRoutes,
  favoriteRoutes,
  exploreRoutes,
  mapRoutes,
  communityRoutes,
  notificationListRoutes,
  reportRoutes,
  partnerRoutes,
  staffRoutes,
  voiceRoutes,
  contactRoutes,
  ...shop.routes,
  ...till.routes,
  ...ops.routes,
];

export function registerRoutes(route: Route, services: Accounts) {
  for (const addRoutes of ROUTES) addRoutes(route, services);
  configRoutes(route, services);
  openApiRoutes(route);
}

function configRoutes(route: Route, { settings, store }: Pick<Services, 'settings' | 'store'>) {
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

function openApiRoutes(route: Route) {
  let document: ReturnType<typeof openApiDocument> | undefined;
  route(getOpenApi, () => (document ??= openApiDocument()));
}
