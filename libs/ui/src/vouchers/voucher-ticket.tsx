import { mdiCheckCircle, mdiCloseCircleOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { Hint, Icon, PageHeading, panel, QrCode } from '@synchronia/design';
import { formatCode, formatMoment, formatPrice, type Voucher } from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';
import { SmallPrint } from '../deals/small-print';

/** What staff look at. */
export function VoucherTicket({ voucher }: { voucher: Voucher }) {
  const messages = useMessages();
  const text = messages.vouchers;
  const { status, code, redeemedAt, withdrawalReason } = voucher;
  return (
    <Box sx={{ ...panel, overflow: 'hidden', textAlign: 'center' }}>
      <Box
        sx={{
          p: 2,
          color: 'forest.text',
          bgcolor: 'forest.main',
          '& h1': { my: 0.5, fontSize: '1.375rem' },
        }}
      >
        <Typography sx={{ color: 'forest.mutedText' }}>{voucher.business.name}</Typography>
        <PageHeading>{voucher.headline}</PageHeading>
        {voucher.price > 0 && `${text.toPay} `}
        <Typography variant="h1" component="b">
          {formatPrice(voucher.price, messages.general.language)}
        </Typography>
        {voucher.price > 0 && voucher.groupId && ` ${messages.deals.each}`}
      </Box>
      <Box aria-live="polite" sx={{ display: 'grid', justifyItems: 'center', gap: 0.5, p: 2 }}>
        {status === 'active' ? (
          <QrCode text={code} label={text.qrCode} />
        ) : (
          <Box
            sx={{ py: 2, typography: 'h1', color: redeemedAt ? 'primary.main' : 'text.secondary' }}
          >
            <Icon path={redeemedAt ? mdiCheckCircle : mdiCloseCircleOutline} size={88} />
            <div>{text.statuses[status]}</div>
          </Box>
        )}
        {(status === 'active' || redeemedAt) && (
          <Box
            component="code"
            title={text.code}
            data-testid="voucher-code"
            sx={{
              fontSize: '1.75rem',
              fontWeight: 700,
              letterSpacing: '0.08em',
              userSelect: 'all',
              textDecoration: status === 'active' ? 'none' : 'line-through',
            }}
          >
            {formatCode(code)}
          </Box>
        )}
        <Hint>
          {redeemedAt && text.redeemedAt(formatMoment(redeemedAt, messages.general.language))}
          {status === 'active' &&
            text.validUntil(formatMoment(voucher.endsAt, messages.general.language))}
          {status === 'expired' &&
            text.expiredAt(formatMoment(voucher.endsAt, messages.general.language))}
          {withdrawalReason && text.withdrawn}
        </Hint>
        {withdrawalReason && <Typography>{text.reason(withdrawalReason)}</Typography>}
      </Box>
      {(status === 'active' || redeemedAt) && (
        <SmallPrint of={voucher} sx={{ p: 2, borderTop: '1px dashed', borderColor: 'divider' }} />
      )}
    </Box>
  );
}
