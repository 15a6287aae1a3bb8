import { useConversationMessages, useConversations } from '@synchronia/domain/client';
import { Image, Pressable, Text, View } from 'react-native';
import { List } from '../list';
import { look } from '../look';

export function Chats({ onOpen }: { onOpen(id: string): void }) {
  const text = useConversationMessages();
  const conversations = useConversations();
  return (
    <List title={text.title} emptyText={text.empty} list={conversations}>
      {({ _id, title, picture, lastMessage, unreadCount }) => (
        <Pressable
          role="button"
          onPress={() => onOpen(_id)}
          style={[look.card, look.cardBody, look.row]}
        >
          <Image source={picture ? { uri: picture } : undefined} style={look.thumbnail} />
          <View style={look.fill}>
            <Text style={look.title}>{title}</Text>
            <Text style={look.hint} numberOfLines={1}>
              {lastMessage?.cardKind
                ? text.cards[lastMessage.cardKind]
                : (lastMessage?.text ?? text.noMessages)}
            </Text>
            {unreadCount > 0 && <Text style={look.accent}>{text.unread(unreadCount)}</Text>}
          </View>
        </Pressable>
      )}
    </List>
  );
}
