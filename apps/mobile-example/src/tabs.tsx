import { useHasPlans, useMessages, useUnreadMessages } from '@synchronia/domain/client';
import { useState } from 'react';
import { Pressable, StyleSheet, Text, View } from 'react-native';
import { colours, look } from './look';
import { Chat } from './screens/chat';
import { Chats } from './screens/chats';
import { Feed } from './screens/feed';
import { Plans } from './screens/plans';
import { Vouchers } from './screens/vouchers';

type Tab = 'feed' | 'plans' | 'chats' | 'vouchers';

/** Plain state, so that the example needs no router. */
export function Tabs() {
  const { shell, groups, vouchers } = useMessages();
  const hasPlans = useHasPlans();
  const unread = useUnreadMessages();
  const [{ tab, chatId }, go] = useState<{ tab: Tab; chatId?: string }>({ tab: 'feed' });
  const openChat = (id?: string) => go({ tab: 'chats', chatId: id });

  const titles: Record<Tab, string> = {
    feed: shell.home,
    plans: groups.yourGroups,
    chats: unread ? `${shell.conversations} (${unread})` : shell.conversations,
    vouchers: vouchers.title,
  };
  const shown: Tab[] = hasPlans ? ['feed', 'plans', 'chats', 'vouchers'] : ['feed', 'vouchers'];

  return (
    <>
      <View style={look.fill}>
        {tab === 'feed' && <Feed onClaimed={() => go({ tab: 'vouchers' })} />}
        {tab === 'plans' && <Plans onJoined={openChat} />}
        {tab === 'chats' && !chatId && <Chats onOpen={openChat} />}
        {chatId && <Chat id={chatId} onBack={() => openChat()} />}
        {tab === 'vouchers' && <Vouchers />}
      </View>
      <View role="tablist" style={styles.bar}>
        {shown.map((one) => (
          <Pressable
            key={one}
            role="tab"
            aria-selected={one === tab}
            onPress={() => go({ tab: one })}
            style={[styles.tab, one === tab && styles.chosen]}
          >
            <Text style={styles.title}>{titles[one]}</Text>
          </Pressable>
        ))}
      </View>
    </>
  );
}

const styles = StyleSheet.create({
  bar: {
    flexDirection: 'row',
    padding: 6,
    borderTopWidth: 1,
    borderColor: colours.divider,
    backgroundColor: colours.paper,
  },
  tab: { flexGrow: 1, minHeight: 44, justifyContent: 'center', borderRadius: 22 },
  chosen: { backgroundColor: colours.greenTint },
  title: { fontSize: 13, fontWeight: '600', textAlign: 'center', color: colours.green },
});
