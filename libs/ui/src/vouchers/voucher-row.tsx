import Box from '@mui/material/Box';
import { formatPrice, messages, paths, type Voucher } from '@synchronia/domain';
import { ListRow } from '../elements/list-row';
import { greenTag, Tag } from '../elements/tag';
import { Thumbnail } from '../elements/thumbnail';
import { clampLines, row } from '../theme/mixins';

export function VoucherRow({ voucher }: { voucher: Voucher }) {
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
