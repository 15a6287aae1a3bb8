import { getOpenApi } from '@synchronia/domain';
import type { Route } from '../../platform/doors';
import { openApiDocument } from './openapi-document';

export function openApiRoutes(route: Route) {
  let document: ReturnType<typeof openApiDocument> | undefined;
  route(getOpenApi, () => (document ??= openApiDocument()));
}
