import { type Deal } from '@synchronia/domain';
import { useLike, useMessages } from '@synchronia/domain/client';
import { Pressable, Text } from 'react-native';

export function Like({ deal }: { deal: Deal }) {
  const messages = useMessages();
  const { isLiked, likeCount, toggle } = useLike(deal);
  return (
    <Pressable
      accessibilityRole="button"
      accessibilityLabel={messages.deals.like(deal.adTitle)}
      accessibilityState={{ selected: isLiked }}
      onPress={toggle}
    >
      <Text>{`${isLiked ? '♥' : '♡'} ${messages.deals.likeCount(likeCount)}`}</Text>
    </Pressable>
  );
}
