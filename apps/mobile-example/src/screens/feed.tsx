import { type Deal, DEFAULT_FILTERS, formatPrice, smallestSource } from '@synchronia/domain';
import {
  useBrowsingPosition,
  useConfig,
  useDealFeed,
  useLike,
  useMessages,
  useVoucherActions,
} from '@synchronia/domain/client';
import { Image, Pressable, StyleSheet, Text, View } from 'react-native';
import { Button } from '../button';
import { List } from '../list';
import { colours, look } from '../look';

interface Props {
  onClaimed(): void;
}

export function Feed({ onClaimed }: Props) {
  const { deals } = useMessages();
  const feed = useDealFeed(useBrowsingPosition(), DEFAULT_FILTERS);
  return (
    <List title={deals.feedTitle} emptyText={deals.empty} list={feed}>
      {(deal) => <DealCard deal={deal} onClaimed={onClaimed} />}
    </List>
  );
}

function DealCard({ deal, onClaimed }: Props & { deal: Deal }) {
  const { general, vouchers } = useMessages();
  const hasVouchers = useConfig().features.includes('groups');
  const { claim, isBusy } = useVoucherActions();
  const [cover] = deal.images;

  // The price on screen goes along, so that the server refuses a higher one.
  async function getVoucher() {
    if (await claim(deal._id, deal.price)) onClaimed();
  }

  return (
    <View role="article" style={look.card}>
      {cover && <Image source={{ uri: smallestSource(cover) }} style={styles.cover} />}
      <View style={look.cardBody}>
        <View>
          <Text style={look.hint}>{deal.title}</Text>
          <Text style={look.title}>{deal.adTitle}</Text>
        </View>
        <View style={look.row}>
          <Text style={[look.accent, look.fill]}>{formatPrice(deal.price, general.language)}</Text>
          <Like deal={deal} />
          {hasVouchers && <Button title={vouchers.claim} isBusy={isBusy} onPress={getVoucher} />}
        </View>
      </View>
    </View>
  );
}

function Like({ deal }: { deal: Deal }) {
  const { deals } = useMessages();
  const { isLiked, likeCount, toggle } = useLike(deal);
  return (
    <Pressable
      role="checkbox"
      aria-label={deals.like(deal.adTitle)}
      aria-checked={isLiked}
      onPress={toggle}
      style={styles.like}
    >
      <Text style={styles.heart}>{`${isLiked ? '♥' : '♡'} ${likeCount}`}</Text>
    </Pressable>
  );
}

const styles = StyleSheet.create({
  cover: { height: 132, backgroundColor: colours.divider },
  like: { minWidth: 44, minHeight: 44, alignItems: 'center', justifyContent: 'center' },
  heart: { fontSize: 18, color: colours.coral },
});
