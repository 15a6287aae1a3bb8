import { useMessages, useNotifications, useUnreadCount } from '@synchronia/domain/client';
import { useState } from 'react';
import { Button, Text, View } from 'react-native';

function Notifications() {
  const { list } = useNotifications();
  return list.items.map(({ _id, notificationContent }) => (
    <Text key={_id}>{notificationContent}</Text>
  ));
}

export function Inbox() {
  const messages = useMessages();
  const unread = useUnreadCount();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <View>
      <Button title={messages.notifications.unread(unread)} onPress={() => setIsOpen(!isOpen)} />
      {isOpen && <Notifications />}
    </View>
  );
}
