import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { clampLines } from '@synchronia/design';
import {
  formatMoment,
  formatPrice,
  termsMessagesFor,
  type TillVoucher,
  validText,
} from '@synchronia/domain';
import {
  type TillScreen,
  useBusinessMessages,
  useDeviceSession,
} from '@synchronia/domain/business';
import type { ReactNode } from 'react';

const Fact = ({ children }: { children: ReactNode }) => (
  <Typography sx={{ fontSize: '1.125rem', fontWeight: 600 }}>{children}</Typography>
);

const Note = ({ title, children }: { title: string; children: ReactNode }) => (
  <Box
    sx={{ mt: 1, p: 1.5, border: 1, borderRadius: 1, textAlign: 'left', whiteSpace: 'pre-line' }}
  >
    <b>{title}</b>
    <div>{children}</div>
  </Box>
);

/** What a cashier needs beside the verdict: the amount, or the reason. */
export function VerdictDetails({ screen }: { screen: TillScreen }) {
  const text = useBusinessMessages().till;
  const { verdict, shown, note, refusal, doubt } = screen;
  const offersSlide = verdict === 'no-connection' || verdict === 'refused' || doubt === 'redeem';
  return (
    <>
      {note && <Fact>{text.notes[note]}</Fact>}
      {refusal && <Fact>{refusal}</Fact>}
      {verdict === 'not-yours' && <NotYours />}
      {verdict === 'not-a-voucher' && <Fact>{text.notAVoucher}</Fact>}
      {verdict === 'no-connection' && <Fact>{text.noConnection}</Fact>}
      {doubt && <Fact>{text.unsure[doubt]}</Fact>}
      {offersSlide && <Note title={text.slideTitle}>{text.slide}</Note>}
      {shown &&
        (shown.voucher.status === 'active' || verdict === 'done' ? (
          <Bill voucher={shown.voucher} />
        ) : (
          <WhyClosed voucher={shown.voucher} />
        ))}
    </>
  );
}

function NotYours() {
  const text = useBusinessMessages().till;
  const hasBranches = useDeviceSession().memberships.length > 1;
  return <Fact>{hasBranches ? text.notThisBranch : text.notYours}</Fact>;
}

function Bill({ voucher }: { voucher: TillVoucher }) {
  const { till: text, general } = useBusinessMessages();
  const terms = termsMessagesFor(general.language);
  const { headline, price, conditions, valid, isWithinHours, status, redeemedAt } = voucher;
  const amount = formatPrice(price, general.language);
  return (
    <>
      {redeemedAt && <span>{text.usedAt(formatMoment(redeemedAt, general.language))}</span>}
      {!isWithinHours && status === 'active' && (
        <Fact>{terms.validOn(validText(valid, general.language))}</Fact>
      )}
      <Box sx={{ my: 1 }}>
        {price > 0 && text.charge}
        <Typography
          variant="h1"
          component="p"
          data-testid="amount"
          sx={{ fontSize: `min(5rem, ${Math.floor(150 / Math.max(amount.length, 9))}vw)` }}
        >
          {amount}
        </Typography>
      </Box>
      <Typography variant="h2" component="p" sx={clampLines(4)}>
        {headline}
      </Typography>
      {conditions && <Note title={terms.conditions}>{conditions}</Note>}
    </>
  );
}

function WhyClosed({ voucher }: { voucher: TillVoucher }) {
  const { till: text, general } = useBusinessMessages();
  const { status, redeemedAt, redemption, endsAt, withdrawalReason } = voucher;
  const moment = (instant: string) => formatMoment(instant, general.language);

  function usedBy({ by, isThisDevice, device, staff }: NonNullable<typeof redemption>) {
    if (by !== 'device') return by && text.usedBy[by];
    const other = device ? text.usedBy.device(device) : text.usedBy.otherDevice;
    const where = isThisDevice ? text.usedBy.thisDevice : other;
    return [where, staff].filter(Boolean).join(' · ');
  }

  return (
    <>
      {redeemedAt && <Fact>{text.usedAt(moment(redeemedAt))}</Fact>}
      {redemption?.by && <Fact>{usedBy(redemption)}</Fact>}
      {status === 'expired' && <Fact>{text.ranOut(moment(endsAt))}</Fact>}
      {status === 'cancelled' && (
        <Fact>{withdrawalReason ? text.withdrawn(withdrawalReason) : text.givenBack}</Fact>
      )}
      <Typography sx={{ mt: 1 }}>
        {voucher.headline} · {formatPrice(voucher.price, general.language)}
      </Typography>
    </>
  );
}
