import { type Deal, messages } from '@synchronia/domain';
import { useLike } from '@synchronia/domain/client';
import { Pressable, Text } from 'react-native';

export function Like({ deal }: { deal: Deal }) {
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
