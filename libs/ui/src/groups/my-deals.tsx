import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import {
  ChoiceChip,
  greenTag,
  ListStates,
  NothingYet,
  PageHeading,
  RowSkeletons,
  Tag,
} from '@synchronia/design';
import { paths, type Voucher } from '@synchronia/domain';
import {
  useBrowsingPosition,
  useMeetTime,
  useMessages,
  useMyGroups,
  useNearbyGroups,
  useVouchers,
} from '@synchronia/domain/client';
import { OfferRow } from '../deals/offer-row';
import noGroupsPicture from '../pictures/empty-community.webp';
import noVouchersPicture from '../pictures/empty-deals.webp';
import { GroupRow } from './group-row';
import { PayOnTheSpot } from './notes';

export type MyDealsTab = 'groups' | 'vouchers';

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
  const messages = useMessages();
  const text = messages.groups;
  const tabs = { groups: text.yourGroups, vouchers: messages.vouchers.title };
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
          empty={<NothingYet picture={noVouchersPicture} text={messages.vouchers.none} />}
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
            empty={<NothingYet picture={noGroupsPicture} text={text.noGroups} />}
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

/** A suggestion only, so it says nothing when there is none to make. */
function NearbyGroups() {
  const text = useMessages().groups;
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

function VoucherRow({
  voucher: { _id, headline, business, image, price, status, meetAt, groupId },
}: {
  voucher: Voucher;
}) {
  const { statuses } = useMessages().vouchers;
  const meetTime = useMeetTime({ meetAt });
  const isActive = status === 'active';
  return (
    <OfferRow
      link={{ to: paths.voucher(_id) }}
      title={headline}
      business={business.name}
      image={image}
      price={price}
      isGroup={!!groupId}
      isFaded={!isActive}
    >
      <Tag sx={isActive ? greenTag : undefined}>
        {isActive && meetAt ? meetTime : statuses[status]}
      </Tag>
    </OfferRow>
  );
}
