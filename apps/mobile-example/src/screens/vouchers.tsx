import { formatCode, formatMoment, formatPrice, type Voucher } from '@synchronia/domain';
import { useMessages, useVouchers } from '@synchronia/domain/client';
import { StyleSheet, Text, View } from 'react-native';
import { List } from '../list';
import { colours, look } from '../look';

/** With no network, `useVouchers` answers from the copy on the phone. */
export function Vouchers() {
  const { vouchers: text } = useMessages();
  const vouchers = useVouchers();
  return (
    <List title={text.title} emptyText={text.none} list={vouchers}>
      {(voucher) => <VoucherCard voucher={voucher} />}
    </List>
  );
}

function VoucherCard({ voucher }: { voucher: Voucher }) {
  const { general, groups, vouchers: text } = useMessages();
  const { language } = general;
  return (
    <View role="article" style={[look.card, look.cardBody]}>
      <View>
        <Text style={look.hint}>{voucher.business.name}</Text>
        <Text style={look.title}>{voucher.headline}</Text>
      </View>
      <View style={look.row}>
        <Text style={[look.text, look.fill]}>
          {`${text.toPay}: ${formatPrice(voucher.price, language)}`}
        </Text>
        <Text style={look.accent}>{text.statuses[voucher.status]}</Text>
      </View>
      {voucher.status === 'active' && (
        <>
          <Text selectable style={styles.code}>
            {formatCode(voucher.code)}
          </Text>
          <Text style={look.hint}>{text.validUntil(formatMoment(voucher.endsAt, language))}</Text>
          <Text style={look.hint}>{groups.payOnTheSpot}</Text>
        </>
      )}
    </View>
  );
}

const styles = StyleSheet.create({
  code: {
    paddingVertical: 16,
    borderRadius: 12,
    fontSize: 28,
    fontWeight: '700',
    letterSpacing: 3,
    textAlign: 'center',
    color: colours.text,
    backgroundColor: colours.greenTint,
  },
});
