import { getConfig, getOpenApi } from '@synchronia/domain';
import {
  type Accounts,
  authRoutes,
  blockRoutes,
  findDemoLogin,
  profileRoutes,
} from '../../modules/accounts';
import { conversationRoutes } from '../../modules/conversations';
import {
  businessRoutes,
  communityRoutes,
  dealRoutes,
  digestRoutes,
  exploreRoutes,
  favoriteRoutes,
  mapRoutes,
  notificationListRoutes,
  regionRoutes,
  searchAlertRoutes,
} from '../../modules/discovery';
import { friendRoutes } from '../../modules/friends';
import { moderationRoutes, reportRoutes } from '../../modules/moderation';
import { notificationRoutes, pushRoutes } from '../../modules/notifications';
import {
  applyingRoutes,
  auditRoutes,
  businessActionRoutes,
  contactRoutes,
  decidingRoutes,
  findingRoutes,
  marketWeekRoutes,
  queueRoutes,
  sheetUploadRoutes,
  testRunRoutes,
} from '../../modules/operations';
import {
  figuresRoutes,
  mpesaRoutes,
  partnerRoutes,
  staffRoutes,
  voiceRoutes,
} from '../../modules/partner';
import { groupRoutes, tillRoutes, voucherRoutes } from '../../modules/redemption';
import { alertRoutes, reviewRoutes } from '../../modules/social';
import type { Route } from '../../platform/doors';
import { publicPushKey } from '../../platform/push/vapid';
import type { Services } from '../../platform/services';
import { openApiDocument } from '../openapi/openapi-document';

const ROUTES = [
  authRoutes,
  profileRoutes,
  blockRoutes,
  notificationRoutes,
  pushRoutes,
  friendRoutes,
  groupRoutes,
  voucherRoutes,
  conversationRoutes,
  reviewRoutes,
  alertRoutes,
  regionRoutes,
  dealRoutes,
  businessRoutes,
  favoriteRoutes,
  exploreRoutes,
  searchAlertRoutes,
  mapRoutes,
  communityRoutes,
  notificationListRoutes,
  digestRoutes,
  reportRoutes,
  partnerRoutes,
  staffRoutes,
  voiceRoutes,
  contactRoutes,
  mpesaRoutes,
  tillRoutes,
  figuresRoutes,
  moderationRoutes,
  applyingRoutes,
  decidingRoutes,
  queueRoutes,
  findingRoutes,
  businessActionRoutes,
  sheetUploadRoutes,
  marketWeekRoutes,
  auditRoutes,
  testRunRoutes,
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
    pushKey: await publicPushKey({ settings, store }),
    demo: settings.firebase ? null : await findDemoLogin(store),
  }));
}

function openApiRoutes(route: Route) {
  let document: ReturnType<typeof openApiDocument> | undefined;
  route(getOpenApi, () => (document ??= openApiDocument()));
}
