import { type Group } from '@synchronia/domain';
import {
  useCountdown,
  useDeal,
  useDealGroups,
  useGroupActions,
  useMessages,
} from '@synchronia/domain/client';
import { Button, Text, View } from 'react-native';

function OpenGroup({ group }: { group: Group }) {
  const messages = useMessages();
  const { join, leave, isBusy } = useGroupActions();
  const timeLeft = useCountdown(group.endsAt);
  return (
    <View>
      <Text>{`${messages.groups.seatsTaken(group.seatsTaken, group.seats)} · ${timeLeft}`}</Text>
      <Button
        title={group.isMember ? messages.groups.leave : messages.groups.join}
        disabled={isBusy}
        onPress={() => (group.isMember ? leave(group._id) : join(group._id))}
      />
    </View>
  );
}

export function Groups({ dealId }: { dealId: string }) {
  const messages = useMessages();
  const { data, failure } = useDealGroups(dealId);
  const price = useDeal(dealId).data?.pricePerParticipants;
  const { start, isBusy } = useGroupActions();
  if (!data) return <Text>{failure?.message ?? messages.general.loading}</Text>;
  if (data.voucherId) return <Text>{messages.groups.complete}</Text>;

  return (
    <View>
      {data.groups.map((group) => (
        <OpenGroup key={group._id} group={group} />
      ))}
      <Button
        title={data.startRefusal?.message ?? messages.groups.start}
        disabled={isBusy || !!data.startRefusal}
        onPress={() => start(dealId, price)}
      />
    </View>
  );
}
