import { mdiMapMarkerOutline, mdiWhatsapp } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { ConfirmDialog, DetailStates, Hint, Link, OutsideButton } from '@synchronia/design';
import {
  formatPrice,
  mapsLink,
  paths,
  termsMessagesFor,
  type Voucher,
  weekMomentText,
  whatsappLink,
} from '@synchronia/domain';
import {
  useHasPlans,
  useMeetTime,
  useMessages,
  usePlanMessages,
  useVoucher,
  useVoucherActions,
  useVoucherWait,
} from '@synchronia/domain/client';
import { useState } from 'react';
import { PayOnTheSpot } from '../groups/notes';
import { MpesaDetails } from './mpesa-details';
import { RedeemSlider } from './redeem-slider';
import { VoucherTicket } from './voucher-ticket';

const layout = {
  display: 'grid',
  gap: { xs: 2, md: 4 },
  alignItems: 'center',
  maxWidth: { xs: 440, md: 880 },
  mx: 'auto',
  gridTemplateColumns: { xs: '100%', md: '1fr 1fr' },
};

/** One voucher to show at the till, and the ways to use or cancel it. */
export function VoucherView({ voucherId }: { voucherId: string }) {
  return (
    <DetailStates detail={useVoucher(voucherId)}>
      {(voucher) => (
        <Box sx={layout}>
          <VoucherTicket voucher={voucher} />
          <VoucherActions key={voucher._id} voucher={voucher} />
        </Box>
      )}
    </DetailStates>
  );
}

function VoucherActions({ voucher }: { voucher: Voucher }) {
  const messages = useMessages();
  const text = messages.vouchers;
  const { isBusy, redeem, cancel } = useVoucherActions();
  const hasPlans = useHasPlans();
  const wait = useVoucherWait(voucher);
  const [isAsking, setIsAsking] = useState(false);
  const { _id, business, headline, price } = voucher;
  const isActive = voucher.status === 'active';
  const greeting = text.whatsappMessage(
    business.name,
    headline,
    formatPrice(price, messages.general.language),
  );

  return (
    <Box sx={{ display: 'grid', gap: 2, textAlign: 'center' }}>
      {isActive && !wait && <RedeemSlider isBusy={isBusy} onRedeem={() => redeem(_id)} />}
      {isActive && wait && <NotNow until={wait.until} />}
      {/* Also once redeemed, since the till may scan before the shopper pays. */}
      {(isActive || voucher.redeemedAt) && price > 0 && business.mpesa && (
        <MpesaDetails mpesa={business.mpesa} />
      )}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, '& a': { flex: '1 0 auto' } }}>
        <OutsideButton href={mapsLink(business)} icon={mdiMapMarkerOutline}>
          {messages.businesses.directions}
        </OutsideButton>
        {isActive && business.whatsappNumber && (
          <OutsideButton href={whatsappLink(business.whatsappNumber, greeting)} icon={mdiWhatsapp}>
            {messages.businesses.whatsapp}
          </OutsideButton>
        )}
      </Box>
      {isActive && voucher.meetAt && <Meeting voucher={voucher} />}
      {hasPlans && voucher.groupId && (
        <Button variant="outlined" component={Link} to={paths.group(voucher.groupId)}>
          {messages.groups.seeMine}
        </Button>
      )}
      {price > 0 && <PayOnTheSpot />}
      <div>
        <Button component={Link} to={paths.deal(voucher.dealId)}>
          {messages.deals.seeDeal}
        </Button>
        <Button component={Link} to={paths.business(business._id)}>
          {messages.deals.seeBusiness}
        </Button>
        {isActive && (
          <Button color="error" onClick={() => setIsAsking(true)}>
            {text.cancel}
          </Button>
        )}
        {isAsking && (
          <ConfirmDialog
            title={text.cancel}
            question={text.cancelQuestion}
            confirmLabel={text.confirmCancel}
            keepLabel={text.keep}
            onConfirm={() => cancel(_id)}
            onClosed={() => setIsAsking(false)}
          />
        )}
      </div>
    </Box>
  );
}

/** A voucher is kept offline, and its group's page is not. */
function Meeting({ voucher }: { voucher: Voucher }) {
  return <b>{usePlanMessages().meetsAt(useMeetTime(voucher))}</b>;
}

function NotNow({ until }: { until: Date | null }) {
  const { language } = useMessages().general;
  const text = termsMessagesFor(language);
  return (
    <Box role="status" sx={{ p: 2, borderRadius: 1, bgcolor: 'tint.coral' }}>
      <b>{until ? text.notNow(weekMomentText(until, language)) : text.notAgain}</b>
      <Hint>{text.askAnyway}</Hint>
    </Box>
  );
}
