import type { Route } from '../http/router';
import type { Services } from '../services';
import { authRoutes } from './auth/auth.routes';
import type { BuiltInIdentity } from './auth/built-in-identity';
import { confirmationRoutes } from './auth/confirmation.routes';
import { configRoutes } from './config/config.routes';
import { contactRoutes } from './contact/contact.routes';
import { dealRoutes } from './deals/deals.routes';
import { profileRoutes } from './profile/profile.routes';
import { regionRoutes } from './region/region.routes';

export function registerRoutes(route: Route, services: Services, identity: BuiltInIdentity) {
  authRoutes(route, services, identity);
  configRoutes(route, services);
  confirmationRoutes(route, services);
  contactRoutes(route, services);
  dealRoutes(route, services);
  profileRoutes(route, services);
  regionRoutes(route, services);
}
