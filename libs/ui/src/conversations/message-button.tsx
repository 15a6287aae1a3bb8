import { mdiMessageOutline } from '@mdi/js';
import { BusyButton, Icon, IconAction } from '@synchronia/design';
import { paths } from '@synchronia/domain';
import { useConversationMessages, useOpenConversation } from '@synchronia/domain/client';
import { useNavigate } from 'react-router-dom';

/** Opens the conversation with a friend. `isCompact` is for a row of a list. */
export function MessageButton({ personId, isCompact }: { personId: string; isCompact?: boolean }) {
  const text = useConversationMessages();
  const navigate = useNavigate();
  const { isBusy, open } = useOpenConversation();

  async function onClick() {
    const id = !isBusy && (await open(personId));
    if (id) navigate(paths.conversation(id));
  }

  if (isCompact)
    return <IconAction label={text.messageFriend} icon={mdiMessageOutline} onClick={onClick} />;
  return (
    <BusyButton
      variant="contained"
      isBusy={isBusy}
      onClick={onClick}
      startIcon={<Icon path={mdiMessageOutline} size={20} />}
    >
      {text.message}
    </BusyButton>
  );
}
