import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { type Deal, formatPrice, messages, paths } from '@synchronia/domain';
import { useDealGroups, useGroupActions, useVoucherActions } from '@synchronia/domain/client';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { BusyButton } from '../elements/busy-button';
import { rowList } from '../elements/list-row';
import { FailureState } from '../feedback/failure-state';
import { row } from '../theme/mixins';
import { OpenGroupRow } from './group-row';
import { PayOnTheSpot } from './pay-on-the-spot';

const text = messages.groups;

/** The ways to take a deal: in a group, or alone. */
export function DealOffer({ deal }: { deal: Deal }) {
  const { data, failure, retry } = useDealGroups(deal._id);
  const groupActions = useGroupActions();
  const voucherActions = useVoucherActions();
  const navigate = useNavigate();
  const { groups = [], stockLeft = null, voucherId = null } = data ?? {};
  const ownGroup = groups.find((group) => group.isMember);
  const isGroupDeal = deal.isgroupBuy === 1;
  const lacks = (units: number) => stockLeft !== null && stockLeft < units;

  async function goToGroup() {
    const group = ownGroup ?? (await groupActions.start(deal._id));
    if (group) void navigate(paths.group(group._id));
  }

  async function goToVoucher() {
    const id = voucherId ?? (await voucherActions.claim(deal._id))?._id;
    if (id) void navigate(paths.voucher(id));
  }

  return (
    <Box
      data-testid="deal-offer"
      sx={{ ...rowList, gap: 1.5, width: '100%', p: 2, borderRadius: 1, bgcolor: 'tint.sand' }}
    >
      {isGroupDeal && (
        <Way price={deal.pricePerParticipants} label={text.inGroupOf(deal.noOfParticipants)}>
          <BusyButton
            variant="contained"
            isBusy={groupActions.isBusy}
            disabled={!ownGroup && lacks(deal.noOfParticipants)}
            onClick={goToGroup}
          >
            {ownGroup ? text.seeMine : text.start}
          </BusyButton>
        </Way>
      )}
      <Way price={deal.price} label={text.alone}>
        <BusyButton
          variant={isGroupDeal ? 'outlined' : 'contained'}
          isBusy={voucherActions.isBusy}
          disabled={!voucherId && lacks(1)}
          onClick={goToVoucher}
        >
          {voucherId ? messages.vouchers.show : messages.vouchers.claim}
        </BusyButton>
      </Way>
      {stockLeft !== null && (
        <Typography variant="subtitle2" component="p">
          {text.stockLeft(stockLeft)}
        </Typography>
      )}
      <PayOnTheSpot />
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

function Way({ price, label, children }: { price: number; label: string; children: ReactNode }) {
  return (
    <Box
      sx={{
        ...row,
        justifyContent: 'space-between',
        gap: 1,
        '& button': { flex: 'none', maxWidth: '55%', px: 2 },
      }}
    >
      <Box sx={{ typography: 'body2', color: 'text.secondary' }}>
        <Typography variant="h3" component="p" sx={{ color: 'text.primary' }}>
          {formatPrice(price)}
        </Typography>
        {label}
      </Box>
      {children}
    </Box>
  );
}
