import {
  mdiAccountCheckOutline,
  mdiAccountMinusOutline,
  mdiAccountPlusOutline,
  mdiClose,
} from '@mdi/js';
import Box from '@mui/material/Box';
import {
  BusyButton,
  ConfirmDialog,
  DialogFrame,
  greenTag,
  Icon,
  QuietButton,
  row,
  Tag,
  TextButton,
  useOverlay,
} from '@synchronia/design';
import type { Friendship } from '@synchronia/domain';
import {
  type NamedPerson,
  useFriendActions,
  useFriendMessages,
  useFriendship,
  useMessages,
  useSession,
} from '@synchronia/domain/client';
import type { MouseEvent } from 'react';
import { ConfirmEmailPrompt } from '../auth/confirm-email-prompt';

interface Props {
  person: NamedPerson;
  /** For a row of a list: only the next step, and no way to undo one. */
  isCompact?: boolean;
  /** The code of the personal link that led here. */
  link?: string;
}

const actions = { ...row, flexWrap: 'wrap', justifyContent: 'center', gap: 1, minHeight: 44 };

/** Where the shopper stands with a person, and the next step. Nothing for themselves. */
export function FriendButton(props: Props) {
  return useSession().account?._id !== props.person._id && <LoadedButton {...props} />;
}

function LoadedButton(props: Props) {
  const { retry: retryLabel } = useMessages().general;
  const { data: state, failure, retry } = useFriendship(props.person._id);
  if (state) return <FriendActions {...props} state={state} />;
  return <Box sx={actions}>{failure && <TextButton onClick={retry}>{retryLabel}</TextButton>}</Box>;
}

function FriendActions({ person, state, isCompact, link }: Props & { state: Friendship }) {
  const text = useFriendMessages();
  const { account } = useSession();
  const { isBusy, add, decline, remove } = useFriendActions(person);
  const needsConfirming = !account?.isVerified && !account?.isDemo;
  const [confirming, askToConfirm] = useOverlay((onClosed) => (
    <DialogFrame title={text.confirmTitle} onClosed={onClosed}>
      {() => (
        <Box sx={{ p: 2.5, pt: 0 }}>
          <ConfirmEmailPrompt reason={text.confirmFirst} />
        </Box>
      )}
    </DialogFrame>
  ));
  const [removing, askToRemove] = useOverlay((onClosed) => (
    <ConfirmDialog
      title={text.remove}
      question={text.removeQuestion(person.username)}
      confirmLabel={text.confirmRemove}
      keepLabel={text.keep}
      onConfirm={remove}
      onClosed={onClosed}
    />
  ));

  // The second half of a double tap would land on whichever button took the first one's place.
  const step = (label: string, run: () => unknown) => ({
    isBusy,
    children: label,
    'aria-label': isCompact ? text.about(label, person.username) : undefined,
    onClick: ({ detail: clickCount }: MouseEvent) => void (clickCount < 2 && run()),
    sx: { flex: 'none', px: isCompact ? 1.75 : undefined },
  });

  return (
    <Box sx={actions}>
      {state === 'none' && (
        <BusyButton
          variant={isCompact ? 'outlined' : 'contained'}
          startIcon={!isCompact && <Icon path={mdiAccountPlusOutline} size={20} />}
          {...step(text.add, needsConfirming ? askToConfirm : () => add(link))}
        />
      )}
      {state === 'incoming' && <BusyButton variant="contained" {...step(text.accept, add)} />}
      {state === 'incoming' && !isCompact && (
        <BusyButton variant="outlined" {...step(text.decline, decline)} />
      )}
      {state === 'outgoing' && <Tag role="status">{text.states.outgoing}</Tag>}
      {state === 'outgoing' && !isCompact && (
        <BusyButton
          startIcon={<Icon path={mdiClose} size={18} />}
          {...step(text.withdraw, remove)}
        />
      )}
      {state === 'accepted' && (
        <Tag role="status" sx={greenTag}>
          <Icon path={mdiAccountCheckOutline} size={16} />
          {text.states.accepted}
        </Tag>
      )}
      {state === 'accepted' && !isCompact && (
        <QuietButton icon={mdiAccountMinusOutline} onClick={askToRemove}>
          {text.remove}
        </QuietButton>
      )}
      {needsConfirming && confirming}
      {removing}
    </Box>
  );
}
