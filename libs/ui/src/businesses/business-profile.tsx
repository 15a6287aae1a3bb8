import { mdiBellCheck, mdiBellPlusOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import Typography from '@mui/material/Typography';
import {
  BusinessLogo,
  BusyButton,
  DetailStates,
  Icon,
  PageHeading,
  panel,
  row,
} from '@synchronia/design';
import { type Business, type Messages, paths } from '@synchronia/domain';
import {
  useAlertActions,
  useAlerts,
  useBusiness,
  useConfig,
  useMessages,
} from '@synchronia/domain/client';
import { type ReactNode, useState } from 'react';
import { smallestSource } from '../deals/cover';
import { useDataSaver } from '../deals/picture';
import { ShareAction } from '../share/share-action';
import { BusinessInfo } from './business-info';

export type BusinessTab = keyof Messages['businesses']['tabs'];

interface Props {
  businessId: string;
  tab: BusinessTab;
  onTab(tab: BusinessTab): void;
  reviews: ReactNode;
  deals: ReactNode;
}

const columns = {
  display: 'grid',
  gap: 3,
  alignItems: 'start',
  gridTemplateColumns: { xs: '100%', lg: '340px minmax(0, 1fr)' },
};
const side = {
  ...panel,
  position: { lg: 'sticky' },
  top: 24,
  maxHeight: { lg: 'calc(100dvh - 48px)' },
  overflowY: 'auto',
};

/** A business's page, around the `reviews` and `deals` that it is given. */
export function BusinessProfile({ businessId, tab, onTab, reviews, deals }: Props) {
  const text = useMessages().businesses;
  return (
    <DetailStates detail={useBusiness(businessId)}>
      {(business) => (
        <>
          <BusinessCover business={business} />
          <Box sx={{ ...row, gap: 2, mb: 2.5 }}>
            <BusinessLogo name={business.title} logo={business.logo} sizePx={72} />
            <div>
              <PageHeading>{business.title}</PageHeading>
              <Typography sx={{ color: 'text.secondary' }}>{business.City}</Typography>
            </div>
          </Box>
          <BusinessActions business={business} />
          <Box sx={columns}>
            <Box sx={side}>
              <Tabs
                value={tab}
                onChange={(_, chosen: BusinessTab) => onTab(chosen)}
                variant="fullWidth"
                aria-label={text.tabsLabel}
                sx={{
                  borderBottom: 1,
                  borderColor: 'divider',
                  '& .Mui-focusVisible:focus': { outlineOffset: -6, borderRadius: 1 },
                }}
              >
                {Object.entries(text.tabs).map(([name, label]) => (
                  <Tab key={name} id={`${name}-tab`} value={name} label={label} />
                ))}
              </Tabs>
              <Box role="tabpanel" aria-labelledby={`${tab}-tab`} sx={{ p: 2 }}>
                {tab === 'reviews' ? reviews : <BusinessInfo business={business} />}
              </Box>
            </Box>
            {deals}
          </Box>
        </>
      )}
    </DetailStates>
  );
}

const coverFrame = {
  display: 'block',
  width: '100%',
  aspectRatio: { xs: '2 / 1', sm: '4 / 1' },
  mb: 2,
  objectFit: 'cover',
  borderRadius: 1,
  bgcolor: 'tint.sand',
};

function BusinessCover({ business: { cover, coverSrcset } }: { business: Business }) {
  const [broken, setBroken] = useState('');
  const savesData = useDataSaver().isOn;
  if (!cover || cover === broken) return null;
  return (
    <Box
      component="img"
      alt=""
      // Says less than the truth on a phone, whose dense screen would otherwise take the large file.
      sizes="(min-width: 600px) 1100px, 210px"
      srcSet={savesData ? undefined : coverSrcset}
      src={savesData ? smallestSource({ url: cover, srcset: coverSrcset }) : cover}
      onError={() => setBroken(cover)}
      sx={coverFrame}
    />
  );
}

function BusinessActions({ business }: { business: Business }) {
  const messages = useMessages();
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

function FollowButton({ business }: { business: Business }) {
  const text = useMessages().alerts;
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
