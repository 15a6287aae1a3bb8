import { formatPrice, type Group, groupLabel, smallestSource } from '@synchronia/domain';
import {
  useBrowsingPosition,
  useGroupActions,
  useMeetTime,
  useMessages,
  useNearbyPlans,
  usePlanMessages,
} from '@synchronia/domain/client';
import { Image, Text, View } from 'react-native';
import { Button } from '../button';
import { List } from '../list';
import { look } from '../look';

interface Props {
  onJoined(conversationId?: string): void;
}

export function Plans({ onJoined }: Props) {
  const text = usePlanMessages();
  const { data, failure, retry } = useNearbyPlans(useBrowsingPosition());
  const list = { items: data ?? [], isLoading: !data && !failure, failure, retry };
  return (
    <List title={text.happening} emptyText={text.nothingHappening} list={list}>
      {(plan) => <PlanCard plan={plan} onJoined={onJoined} />}
    </List>
  );
}

function PlanCard({ plan, onJoined }: Props & { plan: Group }) {
  const messages = useMessages();
  const text = usePlanMessages();
  const meetTime = useMeetTime(plan);
  const { join, isBusy } = useGroupActions();
  const each = messages.groups.each(formatPrice(plan.price, messages.general.language));

  // Only a named seat is in the plan's conversation. For a member, joining again changes nothing.
  async function joinByName() {
    const joined = await join(plan._id, { named: true });
    if (joined) onJoined(joined.conversationId);
  }

  return (
    <View role="article" style={[look.card, look.cardBody]}>
      <View style={look.row}>
        <Image source={{ uri: smallestSource(plan.image) }} style={look.thumbnail} />
        <View style={look.fill}>
          <Text style={look.hint}>{plan.businessName}</Text>
          <Text style={look.title}>{plan.headline}</Text>
          <Text style={look.accent}>{meetTime}</Text>
        </View>
      </View>
      <Text style={look.text}>{`${each} · ${groupLabel(plan, messages)}`}</Text>
      <Button
        title={plan.isMember ? text.conversation : messages.groups.join}
        isBusy={isBusy}
        onPress={joinByName}
      />
      <Text style={look.hint}>{text.namedHint}</Text>
    </View>
  );
}
