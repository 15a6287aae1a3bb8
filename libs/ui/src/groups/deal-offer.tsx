import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { BusyButton, FailureState, Link, row, rowList } from '@synchronia/design';
import { type Deal, formatPrice, type Intent, loginFor, paths } from '@synchronia/domain';
import {
  useDealGroups,
  useIsVisitor,
  useMessages,
  useVoucherActions,
} from '@synchronia/domain/client';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { fixedAtThumb, RoomForThumb } from './at-thumb';
import { OpenGroupRow } from './group-row';
import { PayOnTheSpot, RefusalNote } from './notes';
import { useStartGroup } from './use-start-group';

const offerPanel = {
  ...rowList,
  gap: 1.5,
  width: '100%',
  pt: 1.5,
  borderTop: 1,
  borderColor: 'divider',
};

/** The ways to take a deal: in a group, or alone. A voucher that is held shows even once it has ended. */
export function DealOffer({ deal }: { deal: Deal }) {
  const messages = useMessages();
  const text = messages.groups;
  const { data, failure, retry } = useDealGroups(deal._id);
  const starting = useStartGroup(deal);
  const voucherActions = useVoucherActions();
  const navigate = useNavigate();
  const isVisitor = useIsVisitor();
  const { groups = [], stockLeft = deal.soldOut ? 0 : null, voucherId, voucherPrice } = data ?? {};
  const ownGroup = groups.find((group) => group.isMember);
  const isGroupDeal = deal.isgroupBuy === 1;
  const isGone = deal.soldOut || failure?.status === 404;
  const startRefusal = isGroupDeal && !ownGroup ? data?.startRefusal : undefined;
  const claimRefusal = voucherId ? undefined : data?.claimRefusal;
  // With no stock left, the line that says so is the reason.
  const refusal = [claimRefusal, startRefusal].find(
    (found) => found && (found.code !== 'sold-out' || stockLeft),
  );

  const goToGroup = () => (ownGroup ? navigate(paths.group(ownGroup._id)) : starting.start());

  async function goToVoucher() {
    const id = voucherId ?? (await voucherActions.claim(deal._id, deal.price))?._id;
    if (id) void navigate(paths.voucher(id));
  }

  /** A visitor's press leads to an account, and is finished there at the price that they saw. */
  const pressed = (
    action: Intent['action'],
    price: number,
    isOn: boolean,
    onClick: () => unknown,
  ) =>
    isVisitor && isOn
      ? { component: Link, to: loginFor({ action, id: deal._id, price }), rel: 'nofollow' }
      : { onClick, disabled: !isOn };

  const groupPrice = ownGroup?.price ?? deal.pricePerParticipants;
  const seats = ownGroup?.seats ?? deal.noOfParticipants;
  const canGroup = !!ownGroup || (isGroupDeal && !isGone && !startRefusal);
  const canClaim = !!voucherId || (!isGone && !claimRefusal);
  // One that is refused stays in the panel, beside the reason.
  const isGroupMain = canGroup && (!!ownGroup || !voucherId) && !deal.hasEnded;

  const voucherWay = (
    <Way
      price={voucherPrice ?? deal.price}
      label={voucherId ? text.yourVoucher : text.alone}
      isMain={canClaim && !isGroupMain}
    >
      <BusyButton
        variant={isGroupMain ? 'outlined' : 'contained'}
        isBusy={voucherActions.isBusy}
        {...pressed('claim', deal.price, canClaim, goToVoucher)}
      >
        {voucherId ? messages.vouchers.show : messages.vouchers.claim}
      </BusyButton>
    </Way>
  );
  if (deal.hasEnded) return voucherId && <Box sx={offerPanel}>{voucherWay}</Box>;

  return (
    <Box data-testid="deal-offer" sx={offerPanel}>
      {(isGroupDeal || ownGroup) && (
        <Way
          price={groupPrice}
          label={groupPrice ? text.inGroupOf(seats) : messages.deals.group(seats)}
          isMain={isGroupMain}
        >
          <BusyButton
            variant={isGroupMain ? 'contained' : 'outlined'}
            isBusy={starting.isBusy}
            {...pressed('start', groupPrice, canGroup, goToGroup)}
          >
            {ownGroup ? text.seeMine : text.start}
          </BusyButton>
        </Way>
      )}
      {starting.dialog}
      {voucherWay}
      {stockLeft !== null && (
        <Typography variant="subtitle2" component="p">
          {!stockLeft && groups.length ? text.onlySeatsLeft : text.stockLeft(stockLeft)}
        </Typography>
      )}
      {refusal && <RefusalNote refusal={refusal} />}
      {deal.price > 0 && <PayOnTheSpot />}
      {groups.length > 0 && (
        <Box component="section" aria-label={text.openGroups} sx={rowList}>
          <Typography variant="h3" component="p">
            {text.openGroups}
          </Typography>
          {groups.map((group) => (
            <OpenGroupRow key={group._id} group={group} />
          ))}
        </Box>
      )}
      {failure && !data && <FailureState failure={failure} onRetry={retry} />}
    </Box>
  );
}

interface WayProps {
  price: number;
  label: string;
  /** A phone keeps it at the thumb. */
  isMain: boolean;
  children: ReactNode;
}

function Way({ price, label, isMain, children }: WayProps) {
  const { language } = useMessages().general;
  return (
    <Box
      sx={{
        ...row,
        justifyContent: 'space-between',
        gap: 1,
        '& button, & a': { flex: 'none', maxWidth: '55%', px: 2 },
        ...(isMain && fixedAtThumb),
      }}
    >
      {isMain && <RoomForThumb />}
      <Box sx={{ typography: 'body2', color: 'text.secondary' }}>
        <Typography variant="h3" component="p" sx={{ color: 'text.primary' }}>
          {formatPrice(price, language)}
        </Typography>
        {label}
      </Box>
      {children}
    </Box>
  );
}
