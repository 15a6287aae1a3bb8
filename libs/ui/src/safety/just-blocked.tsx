import Button from '@mui/material/Button';
import { messages } from '@synchronia/domain';
import { type NamedPerson, useBlocking } from '@synchronia/domain/client';
import { EmptyState } from '../feedback/empty-state';
import { DetailHeading } from '../master-detail/detail-heading';
import picture from '../pictures/empty-search.webp';

const text = messages.safety;
const takeFocus = (button: HTMLElement | null) => button?.focus();

/** Takes the place of a profile, so that a slip of the thumb is undone where it happened. */
export function JustBlocked({ person, onUnblocked }: { person: NamedPerson; onUnblocked(): void }) {
  const { unblock } = useBlocking();
  return (
    <EmptyState
      picture={picture}
      heading={<DetailHeading>{text.blocked(person.username)}</DetailHeading>}
      text={text.blockEffect}
    >
      <Button
        ref={takeFocus}
        variant="outlined"
        onClick={() => void unblock(person).then((failure) => failure ?? onUnblocked())}
      >
        {text.unblock}
      </Button>
    </EmptyState>
  );
}
