import { Box } from '@mui/material';
import {
  DialogFrame,
  Form,
  FormField,
  RadioChoice,
  RadioGroup,
  SubmitButton,
} from '@synchronia/design';
import { type StaffRole, teamInvitationForm } from '@synchronia/domain';
import { useBusinessMessages, type useTeam } from '@synchronia/domain/business';
import { useState } from 'react';
import { HandOver } from './hand-over';

interface Link {
  name: string;
  url: string;
}

type Closing = { onClosed(): void };

const ROLES: StaffRole[] = ['staff', 'owner'];

export function InviteDialog({
  invite,
  onClosed,
}: Pick<ReturnType<typeof useTeam>, 'invite'> & Closing) {
  const text = useBusinessMessages().staff;
  const [link, setLink] = useState<Link>();

  async function submit(person: { name: string; role: StaffRole }) {
    const made = await invite(person);
    if (made) setLink({ name: person.name, url: made.url });
    return undefined;
  }

  const form = (
    <Box sx={{ px: 2.5, pb: 2.5 }}>
      <Form
        label={text.invite}
        schema={teamInvitationForm}
        initialValues={{ name: '', role: 'staff' }}
        onSubmit={submit}
      >
        <FormField name="name" label={text.name} autoComplete="off" />
        <RadioGroup name="role" label={text.role}>
          {ROLES.map((role) => (
            <RadioChoice key={role} name="role" value={role} hint={text.rights[role]}>
              {text.roles[role]}
            </RadioChoice>
          ))}
        </RadioGroup>
        <SubmitButton>{text.makeLink}</SubmitButton>
      </Form>
    </Box>
  );
  return (
    <DialogFrame title={link ? text.linkTitle(link.name) : text.invite} onClosed={onClosed}>
      {() => (link ? <HandOver url={link.url} /> : form)}
    </DialogFrame>
  );
}

export function LinkDialog({ name, url, onClosed }: Link & Closing) {
  return (
    <DialogFrame title={useBusinessMessages().staff.linkTitle(name)} onClosed={onClosed}>
      {() => <HandOver url={url} />}
    </DialogFrame>
  );
}
