import { type PagedList, useMessages } from '@synchronia/domain/client';
import type { ReactElement } from 'react';
import { ActivityIndicator, FlatList, Text, View } from 'react-native';
import { Button } from './button';
import { colours, look } from './look';

interface Props<Item> {
  title: string;
  emptyText: string;
  list: Pick<PagedList<Item>, 'items' | 'isLoading' | 'failure' | 'retry'> &
    Partial<PagedList<Item>>;
  children(item: Item): ReactElement;
}

/** Any list of the library's, while it loads, when it is empty and when it has failed. */
export function List<Item extends { _id: string }>(props: Props<Item>) {
  const { title, emptyText, list, children } = props;
  const { items, isLoading, isFetching, hasMore, failure } = list;
  const { general } = useMessages();

  function footer() {
    if (isLoading) return <ActivityIndicator color={colours.green} aria-label={general.loading} />;
    if (!failure) return items.length ? null : <Text style={look.text}>{emptyText}</Text>;
    return (
      <View style={look.cardBody}>
        <Text style={look.text}>{failure.message}</Text>
        <Button title={general.retry} onPress={list.retry} />
      </View>
    );
  }

  return (
    <FlatList
      data={items}
      keyExtractor={({ _id }) => _id}
      renderItem={({ item }) => children(item)}
      onEndReached={() => hasMore && !isFetching && !failure && list.loadMore?.()}
      contentContainerStyle={look.page}
      ListHeaderComponent={
        <Text role="heading" style={look.heading}>
          {title}
        </Text>
      }
      ListFooterComponent={footer()}
    />
  );
}
