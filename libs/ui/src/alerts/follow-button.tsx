import { mdiBellCheck, mdiBellPlusOutline } from '@mdi/js';
import { type Business, messages } from '@synchronia/domain';
import { useAlertActions, useAlerts } from '@synchronia/domain/client';
import { BusyButton } from '../elements/busy-button';
import { Icon } from '../elements/icon';

const text = messages.alerts;

export function FollowButton({ business }: { business: Business }) {
  const { follow, remove, isBusy } = useAlertActions();
  const alert = useAlerts().data?.businesses.find(({ bsnId }) => bsnId === business._id);
  return (
    <BusyButton
      isBusy={isBusy}
      variant={alert ? 'outlined' : 'contained'}
      onClick={() => void (alert ? remove(alert._id) : follow(business))}
      startIcon={<Icon path={alert ? mdiBellCheck : mdiBellPlusOutline} size={20} />}
    >
      {alert ? text.following : text.follow}
    </BusyButton>
  );
}
