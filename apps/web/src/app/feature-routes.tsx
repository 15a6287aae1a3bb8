import type { Feature } from '@synchronia/domain';
import { configApi } from '@synchronia/domain/client';
import { NotFound } from '@synchronia/ui';
import { Outlet } from 'react-router-dom';

/** Its routes do not exist on a server where the feature is off. They do not wait to find out. */
export default function FeatureRoutes({ feature }: { feature: Feature }) {
  const features = configApi.useGetConfigQuery({}).data?.features;
  return features?.includes(feature) === false ? <NotFound /> : <Outlet />;
}
