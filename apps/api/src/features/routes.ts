import type { Route } from '../http/router';
import type { Services } from '../services';
import { authRoutes } from './auth/auth.routes';
import { confirmationRoutes } from './auth/confirmation.routes';
import type { ServerIdentity } from './auth/create-identity';
import { businessRoutes } from './businesses/businesses.routes';
import { communityRoutes } from './community/community.routes';
import { favoriteRoutes } from './favorites/favorites.routes';
import { reviewRoutes } from './reviews/reviews.routes';
import { configRoutes } from './config/config.routes';
import { contactRoutes } from './contact/contact.routes';
import { dealRoutes } from './deals/deals.routes';
import { exploreRoutes } from './explore/explore.routes';
import { notificationRoutes } from './notifications/notifications.routes';
import { openApiRoutes } from './openapi/openapi.routes';
import { partnerRoutes } from './partner/partner.routes';
import { personalDataRoutes } from './profile/personal-data.routes';
import { profileRoutes } from './profile/profile.routes';
import { regionRoutes } from './region/region.routes';

export function registerRoutes(route: Route, services: Services, identity: ServerIdentity) {
  authRoutes(route, services, identity);
  configRoutes(route, services);
  confirmationRoutes(route, services);
  contactRoutes(route, services);
  dealRoutes(route, services);
  exploreRoutes(route, services);
  reviewRoutes(route, services);
  favoriteRoutes(route, services);
  communityRoutes(route, services);
  businessRoutes(route, services);
  notificationRoutes(route, services);
  openApiRoutes(route);
  partnerRoutes(route, services);
  personalDataRoutes(route, services, identity);
  profileRoutes(route, services);
  regionRoutes(route, services);
}
