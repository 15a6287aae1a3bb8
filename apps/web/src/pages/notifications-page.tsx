import { NotFound } from '@synchronia/design';
import { configApi } from '@synchronia/domain/client';
import { DigestDeals, NotificationList, PushSettings } from '@synchronia/ui';
import { Route, Routes, useParams } from 'react-router-dom';

export default function NotificationsPage() {
  const hasPush = configApi.useGetConfigQuery({}).data?.features.includes('friends') !== false;
  return (
    <Routes>
      <Route index element={<NotificationList />} />
      <Route path="deals/:id" element={<DigestPage />} />
      {hasPush && <Route path="settings" element={<PushSettings />} />}
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}

function DigestPage() {
  const { id = '' } = useParams();
  return <DigestDeals id={id} />;
}
