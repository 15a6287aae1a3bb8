import { asksForMoney, type ChatMessage, formatClock } from '@synchronia/domain';
import {
  type UnsentMessage,
  useConversation,
  useConversationMessages,
  useHistory,
  useMessages,
  useOutbox,
  useSession,
} from '@synchronia/domain/client';
import { useState } from 'react';
import { FlatList, StyleSheet, Text, TextInput, View } from 'react-native';
import { Button } from '../button';
import { colours, look } from '../look';

export function Chat({ id, onBack }: { id: string; onBack(): void }) {
  const { general } = useMessages();
  const text = useConversationMessages();
  const conversation = useConversation(id).data;
  const history = useHistory(id, true);
  const unsent = useOutbox().messages.filter(({ conversationId }) => conversationId === id);
  // A message may be in the history a moment before it leaves the outbox.
  const waiting = unsent.filter(
    ({ draft }) => !history.messages.some(({ clientId }) => clientId === draft.clientId),
  );

  return (
    <>
      <View style={[look.row, styles.head]}>
        <Button isQuiet title={`‹ ${general.back}`} onPress={onBack} />
        <Text role="heading" numberOfLines={1} style={[look.title, look.fill]}>
          {conversation?.title ?? text.conversation}
        </Text>
      </View>
      <FlatList
        inverted
        data={[...history.messages, ...waiting].reverse()}
        keyExtractor={(one) => ('draft' in one ? one.draft.clientId : one._id)}
        renderItem={({ item }) =>
          'draft' in item ? <UnsentBubble message={item} /> : <Bubble message={item} />
        }
        onEndReached={() => history.hasOlder && !history.isLoadingOlder && history.loadOlder()}
        contentContainerStyle={look.page}
        ListFooterComponent={
          history.failure && <Text style={look.hint}>{text.needsConnection}</Text>
        }
      />
      {conversation?.refusal ? (
        <Text style={[look.hint, look.page]}>{text.refusals[conversation.refusal]}</Text>
      ) : (
        <Composer id={id} />
      )}
    </>
  );
}

function Bubble({ message }: { message: ChatMessage }) {
  const text = useConversationMessages();
  const isOwn = useSession().account?._id === message.senderId;
  const { card, sender, createdAt } = message;
  return (
    <View style={[styles.bubble, isOwn && styles.own]}>
      {card && <Text style={look.accent}>{card.offer?.headline ?? text.card.gone[card.kind]}</Text>}
      {!!message.text && <Text style={look.text}>{message.text}</Text>}
      {!isOwn && asksForMoney(message.text) && <Text style={look.fault}>{text.caution}</Text>}
      <Text style={look.hint}>
        {`${isOwn ? text.you : sender.username} · ${formatClock(createdAt)}`}
      </Text>
    </View>
  );
}

function UnsentBubble({ message }: { message: UnsentMessage }) {
  const text = useConversationMessages();
  const { retry, discard } = useOutbox();
  return (
    <View style={[styles.bubble, styles.own]}>
      <Text style={look.text}>{message.draft.text}</Text>
      <Text style={message.refusal ? look.fault : look.hint}>
        {message.refusal ?? text.waiting}
      </Text>
      {message.refusal && (
        <View style={look.row}>
          <Button isQuiet title={text.tryAgain} onPress={() => retry(message)} />
          <Button isQuiet title={text.discard} onPress={() => discard(message)} />
        </View>
      )}
    </View>
  );
}

function Composer({ id }: { id: string }) {
  const text = useConversationMessages();
  const { post } = useOutbox();
  const [typed, setTyped] = useState('');

  function send() {
    if (typed.trim()) post(id, { text: typed.trim() });
    setTyped('');
  }

  return (
    <View style={[look.row, styles.composer]}>
      <TextInput
        aria-label={text.write}
        placeholder={text.write}
        placeholderTextColor={colours.mutedText}
        value={typed}
        onChangeText={setTyped}
        onSubmitEditing={send}
        style={[look.field, styles.typed]}
      />
      <Button title={text.send} onPress={send} />
    </View>
  );
}

const styles = StyleSheet.create({
  head: { paddingHorizontal: 12, borderBottomWidth: 1, borderColor: colours.divider },
  bubble: {
    alignSelf: 'flex-start',
    maxWidth: '85%',
    gap: 2,
    paddingHorizontal: 12,
    paddingVertical: 8,
    borderRadius: 14,
    borderWidth: 1,
    borderColor: colours.divider,
    backgroundColor: colours.paper,
  },
  own: { alignSelf: 'flex-end', borderWidth: 0, backgroundColor: colours.greenTint },
  composer: { paddingHorizontal: 16, paddingBottom: 12 },
  typed: { flex: 1, minWidth: 0 },
});
