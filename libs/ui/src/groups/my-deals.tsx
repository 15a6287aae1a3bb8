import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { messages, paths } from '@synchronia/domain';
import {
  useBrowsingPosition,
  useMyGroups,
  useNearbyGroups,
  useVouchers,
} from '@synchronia/domain/client';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ChoiceChip } from '../forms/choice-chip';
import { RowSkeletons } from '../elements/list-row';
import { PageHeading } from '../elements/page-heading';
import { EmptyState } from '../feedback/empty-state';
import { ListStates } from '../feedback/list-states';
import noGroupsPicture from '../pictures/empty-community.webp';
import noVouchersPicture from '../pictures/empty-deals.webp';
import { VoucherRow } from '../vouchers/voucher-row';
import { GroupRow } from './group-row';
import { PayOnTheSpot } from './pay-on-the-spot';

const text = messages.groups;
const tabs = { groups: text.yourGroups, vouchers: messages.vouchers.title };

export type MyDealsTab = keyof typeof tabs;

const grid = {
  display: 'grid',
  gap: 1,
  gridTemplateColumns: { xs: '100%', sm: 'repeat(auto-fill, minmax(340px, 1fr))' },
};
const skeleton = <RowSkeletons heightPx={98} />;

/** With no `tab` chosen, it opens on vouchers if one is ready to use. */
export function MyDeals({
  tab,
  onTab,
}: {
  tab: MyDealsTab | undefined;
  onTab(tab: MyDealsTab): void;
}) {
  const vouchers = useVouchers();
  const groups = useMyGroups();
  const shown =
    tab ?? (vouchers.isLoading || vouchers.items[0]?.status === 'active' ? 'vouchers' : 'groups');

  return (
    <>
      <PageHeading>{text.myDeals}</PageHeading>
      <PayOnTheSpot />
      <Box sx={{ display: 'flex', gap: 1, my: 2 }}>
        {(['vouchers', 'groups'] as const).map((name) => (
          <ChoiceChip
            key={name}
            aria-pressed={name === shown}
            onClick={() => onTab(name)}
            sx={{ px: 2.5 }}
          >
            {tabs[name]}
          </ChoiceChip>
        ))}
      </Box>
      {shown === 'vouchers' ? (
        <ListStates
          list={vouchers}
          skeleton={skeleton}
          empty={empty(noVouchersPicture, messages.vouchers.none)}
        >
          {(items) => (
            <Box sx={grid}>
              {items.map((voucher) => (
                <VoucherRow key={voucher._id} voucher={voucher} />
              ))}
            </Box>
          )}
        </ListStates>
      ) : (
        <>
          <ListStates
            list={groups}
            skeleton={skeleton}
            empty={empty(noGroupsPicture, text.noGroups)}
          >
            {(items) => (
              <Box sx={grid}>
                {items.map((group) => (
                  <GroupRow key={group._id} group={group} />
                ))}
              </Box>
            )}
          </ListStates>
          {!groups.isLoading && <NearbyGroups />}
        </>
      )}
    </>
  );
}

const empty = (picture: string, message: string): ReactNode => (
  <EmptyState picture={picture} text={message}>
    <Button variant="contained" component={Link} to={paths.home}>
      {messages.general.goHome}
    </Button>
  </EmptyState>
);

/** A suggestion only, so it says nothing when there is none to make. */
function NearbyGroups() {
  const groups = useNearbyGroups(useBrowsingPosition()).data;
  if (!groups?.length) return null;
  return (
    <section aria-label={text.nearby}>
      <Typography variant="h2" sx={{ mt: 3, mb: 1.5 }}>
        {text.nearby}
      </Typography>
      <Box sx={grid}>
        {groups.map((group) => (
          <GroupRow key={group._id} group={group} />
        ))}
      </Box>
    </section>
  );
}
