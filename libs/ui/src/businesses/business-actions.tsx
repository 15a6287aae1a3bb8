import Box from '@mui/material/Box';
import { type Business, messages, paths } from '@synchronia/domain';
import { useConfig } from '@synchronia/domain/client';
import { FollowButton } from '../alerts/follow-button';
import { ShareAction } from '../share/share-action';
import { row } from '../theme/mixins';

export function BusinessActions({ business }: { business: Business }) {
  const { features } = useConfig();
  if (business.isRemoved) {
    return (
      <Box sx={{ mb: 2.5, p: 2, borderRadius: 1, bgcolor: 'tint.coral', fontWeight: 600 }}>
        {messages.businesses.removed}
      </Box>
    );
  }
  return (
    <Box sx={{ ...row, flexWrap: 'wrap', gap: 1, mb: 2.5, '&:empty': { display: 'none' } }}>
      {features.includes('alerts') && <FollowButton business={business} />}
      <ShareAction
        path={paths.sharedBusiness(business._id)}
        text={messages.share.business(business.title)}
      />
    </Box>
  );
}
