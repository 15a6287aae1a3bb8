import Box from '@mui/material/Box';
import { clampLines, greenTag, ListRow, row, Tag } from '@synchronia/design';
import { formatPrice, paths, type Voucher } from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';
import { Thumbnail } from '../deals/picture';

export function VoucherRow({ voucher }: { voucher: Voucher }) {
  const messages = useMessages();
  const isActive = voucher.status === 'active';
  return (
    <ListRow
      link={{ to: paths.voucher(voucher._id) }}
      picture={<Thumbnail image={voucher.image} isFaded={!isActive} />}
      title={voucher.headline}
    >
      <Box sx={clampLines(1)}>{voucher.business.name}</Box>
      <Box
        sx={{
          ...row,
          flexWrap: 'wrap',
          columnGap: 1,
          mt: 0.25,
          typography: 'h3',
          color: 'text.primary',
        }}
      >
        {formatPrice(voucher.price)}
        <Tag sx={isActive ? greenTag : undefined}>{messages.vouchers.statuses[voucher.status]}</Tag>
      </Box>
    </ListRow>
  );
}
