import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { BackButton, Link, NothingYet, PageHeading, row } from '@synchronia/design';
import { formatMoment, paths } from '@synchronia/domain';
import { useConfig, useDigest, useMessages, usePushMessages } from '@synchronia/domain/client';
import { DealList } from '../deals/deal-list';
import emptyPicture from '../pictures/empty-notifications.webp';

/** The deals that one notification of several tells of. */
export function DigestDeals({ id }: { id: string }) {
  const text = usePushMessages().digest;
  const { language } = useMessages().general;
  const { features } = useConfig();
  const { list, about } = useDigest(id);

  return (
    <>
      <BackButton otherwiseTo={paths.notifications} />
      <PageHeading>{text.heading}</PageHeading>
      <Box sx={{ ...row, flexWrap: 'wrap', columnGap: 2, minHeight: 44, mb: 1.5 }}>
        {!!about?.total && (
          <>
            <Typography variant="body2" sx={{ color: 'text.secondary' }}>
              {text.summary(about.announced, formatMoment(about.createdAt, language))}
              {about.total < about.announced && ` · ${text.part(about.total)}`}
            </Typography>
            {features.includes('alerts') && (
              <Button component={Link} to={paths.alerts} sx={{ ml: -1, px: 1 }}>
                {text.manage}
              </Button>
            )}
          </>
        )}
      </Box>
      <DealList
        list={list}
        empty={
          <NothingYet
            picture={emptyPicture}
            heading={<Typography variant="h2">{text.emptyTitle}</Typography>}
            text={text.emptyText}
          />
        }
      />
    </>
  );
}
