import { DEFAULT_FILTERS, formatPrice } from '@synchronia/domain';
import { useBrowsingPosition, useDealFeed, useMessages } from '@synchronia/domain/client';
import { ActivityIndicator, Button, FlatList, Text, View } from 'react-native';
import { Groups } from './groups';
import { Like } from './like';

export function Feed() {
  const messages = useMessages();
  const feed = useDealFeed(useBrowsingPosition(), DEFAULT_FILTERS);
  if (feed.isLoading) return <ActivityIndicator />;

  return (
    <FlatList
      data={feed.items}
      keyExtractor={(deal) => deal._id}
      renderItem={({ item: deal }) => (
        <View>
          <Text>{deal.adTitle}</Text>
          <Text>{formatPrice(deal.price)}</Text>
          <Like deal={deal} />
          {deal.isgroupBuy === 1 && <Groups dealId={deal._id} />}
        </View>
      )}
      onEndReached={() => feed.hasMore && !feed.isFetching && !feed.failure && feed.loadMore()}
      ListEmptyComponent={<Text>{feed.failure?.message ?? messages.deals.empty}</Text>}
      ListFooterComponent={
        feed.failure && <Button title={messages.general.retry} onPress={() => feed.retry()} />
      }
    />
  );
}
