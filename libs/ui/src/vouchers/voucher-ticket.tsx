import { mdiCheckCircle, mdiCloseCircleOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { formatCode, formatMoment, formatPrice, messages, type Voucher } from '@synchronia/domain';
import { Icon } from '../elements/icon';
import { PageHeading } from '../elements/page-heading';
import { panel } from '../theme/mixins';
import { QrCode } from './qr-code';

const text = messages.vouchers;

/** What staff look at. */
export function VoucherTicket({ voucher }: { voucher: Voucher }) {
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
        {text.toPay}{' '}
        <Typography variant="h1" component="b">
          {formatPrice(voucher.price)}
        </Typography>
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
        <Typography variant="body2" sx={{ color: 'text.secondary' }}>
          {redeemedAt && text.redeemedAt(formatMoment(redeemedAt))}
          {status === 'active' && text.validUntil(formatMoment(voucher.endsAt))}
          {status === 'expired' && text.expiredAt(formatMoment(voucher.endsAt))}
          {withdrawalReason && text.withdrawn}
        </Typography>
        {withdrawalReason && <Typography>{text.reason(withdrawalReason)}</Typography>}
      </Box>
    </Box>
  );
}
