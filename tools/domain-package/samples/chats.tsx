import {
  useConversationMessages,
  useConversations,
  useHistory,
  useOutbox,
} from '@synchronia/domain/client';
import { useState } from 'react';
import { Button, Text, TextInput } from 'react-native';

function Chat({ id }: { id: string }) {
  const words = useConversationMessages();
  const history = useHistory(id, true);
  const outbox = useOutbox();
  const unsent = outbox.messages.filter(({ conversationId }) => conversationId === id);
  return (
    <>
      {history.messages.map(({ _id, sender, text }) => (
        <Text key={_id}>{`${sender.username}: ${text}`}</Text>
      ))}
      {unsent.map(({ draft, refusal }) => (
        <Text key={draft.clientId}>{`${draft.text} (${refusal ?? words.waiting})`}</Text>
      ))}
      <TextInput
        placeholder={words.write}
        onSubmitEditing={({ nativeEvent: { text } }) => outbox.post(id, { text })}
      />
    </>
  );
}

export function Chats() {
  const [openId, setOpenId] = useState<string>();
  const { items } = useConversations();
  if (openId) return <Chat id={openId} />;
  return items.map(({ _id, title }) => (
    <Button key={_id} title={title} onPress={() => setOpenId(_id)} />
  ));
}
