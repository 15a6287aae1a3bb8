import { MasterDetail, useIsWide } from '@synchronia/design';
import { paths } from '@synchronia/domain';
import { ConversationList, ConversationPrompt, ConversationScreen } from '@synchronia/ui';
import { useParams } from 'react-router-dom';
import { useDetailSelection } from '../app/use-detail-selection';

const listPath = paths.conversations;

export default function MessagesPage() {
  const selection = useDetailSelection({
    listPath,
    detailPath: paths.conversation,
    routeId: useParams().id,
  });
  const { selectedId } = selection;
  const detail = selectedId && <ConversationScreen conversationId={selectedId} />;
  // There it covers the whole screen, and has its own way back.
  if (!useIsWide() && detail) return detail;
  return (
    <MasterDetail
      listPath={listPath}
      master={<ConversationList {...selection} />}
      detail={detail}
      prompt={<ConversationPrompt />}
    />
  );
}
