import { mdiBellCheck, mdiBellPlusOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import Typography from '@mui/material/Typography';
import {
  BusinessLogo,
  BusyButton,
  DetailStates,
  Icon,
  Link,
  PageHeading,
  panel,
  row,
} from '@synchronia/design';
import { type Business, loginFor, type Messages, paths } from '@synchronia/domain';
import {
  useAlertActions,
  useAlerts,
  useBusiness,
  useConfig,
  useIsVisitor,
  useMessages,
  useReviewStats,
} from '@synchronia/domain/client';
import type { MouseEvent, ReactNode } from 'react';
import { Rating } from '../deals/deal-signals';
import { ShareAction } from '../share/share-action';
import { BusinessCover } from './business-cover';
import { BusinessAddress, BusinessInfo } from './business-info';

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

/** So that a tab opens for a reader that runs no script. */
const asLink = (tab: string) => ({
  href: `?tab=${tab}`,
  onClick: (event: MouseEvent) => event.preventDefault(),
});

/** A business's page, around the `reviews` and `deals` that it is given. */
export function BusinessProfile({ businessId, tab, onTab, reviews, deals }: Props) {
  const text = useMessages().businesses;
  const isVisitor = useIsVisitor();
  return (
    <DetailStates detail={useBusiness(businessId)}>
      {(business) => (
        <>
          <BusinessCover business={business} />
          <BusinessHeading business={business} />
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
                  <Tab
                    key={name}
                    id={`${name}-tab`}
                    value={name}
                    label={label}
                    {...(isVisitor && asLink(name))}
                  />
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

const heading = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'flex-end',
  justifyContent: 'space-between',
  gap: 1.5,
  mb: 2.5,
};
const logoOnCover = {
  position: 'relative',
  width: 'fit-content',
  mt: -5,
  mb: 1,
  ml: 2,
  p: 0.5,
  borderRadius: '50%',
  bgcolor: 'background.default',
};

function BusinessHeading({ business }: { business: Business }) {
  const stats = useReviewStats(business._id).data;
  const address = <BusinessAddress business={business} />;
  return (
    <>
      <Box sx={logoOnCover}>
        <BusinessLogo name={business.title} logo={business.logo} sizePx={72} />
      </Box>
      <Box sx={heading}>
        <Box sx={{ display: 'grid', gap: 0.5 }}>
          <PageHeading>{business.title}</PageHeading>
          <Box sx={{ ...row, gap: 1.5, minHeight: 24 }}>
            {business.City ? (
              <Typography sx={{ color: 'text.secondary' }}>{business.City}</Typography>
            ) : (
              address
            )}
            <Rating of={{ rating: stats?.defaultRating, reviewCount: stats?.reviewsCount }} />
          </Box>
          {business.City && address}
        </Box>
        <BusinessActions business={business} />
      </Box>
    </>
  );
}

function BusinessActions({ business }: { business: Business }) {
  const messages = useMessages();
  const { features } = useConfig();
  const Follow = useIsVisitor() ? FollowLink : FollowButton;
  if (business.isRemoved) {
    return (
      <Box sx={{ width: '100%', p: 2, borderRadius: 1, bgcolor: 'tint.coral', fontWeight: 600 }}>
        {messages.businesses.removed}
      </Box>
    );
  }
  return (
    <Box sx={{ ...row, flexWrap: 'wrap', gap: 1, '&:empty': { display: 'none' } }}>
      {features.includes('alerts') && <Follow business={business} />}
      <ShareAction
        path={paths.sharedBusiness(business._id)}
        text={messages.share.business(business.title)}
      />
    </Box>
  );
}

function FollowLink({ business }: { business: Business }) {
  return (
    <Button
      variant="contained"
      component={Link}
      to={loginFor({ action: 'follow', id: business._id })}
      rel="nofollow"
      startIcon={<Icon path={mdiBellPlusOutline} size={20} />}
    >
      {useMessages().alerts.follow}
    </Button>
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
