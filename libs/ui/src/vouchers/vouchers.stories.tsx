import { getVoucher } from '@synchronia/domain';
import { answer, failing, hanging, longText, missing, uiStories } from '@synchronia/stories';
import { VoucherView } from './voucher-view';

export default uiStories({
  VoucherView: {
    Default: ({ voucher }) => <VoucherView voucherId={voucher._id} />,
    Redeemed: {
      replies: ({ voucher }) => [
        answer(getVoucher, {
          voucher: { ...voucher, status: 'redeemed', redeemedAt: new Date().toISOString() },
        }),
      ],
    },
    Empty: missing(getVoucher),
    Loading: hanging(getVoucher),
    Failed: failing(getVoucher),
    LongText: longText,
  },
});
