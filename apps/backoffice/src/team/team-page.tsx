import {
  mdiAccountPlusOutline,
  mdiAccountRemoveOutline,
  mdiCellphone,
  mdiCellphoneLink,
} from '@mdi/js';
import { Box, Button } from '@mui/material';
import {
  ConfirmDialog,
  DetailStates,
  greenTag,
  Hint,
  Icon,
  PageHeading,
  panel,
  QuietButton,
  row,
  rowList,
  SectionHeading,
  Tag,
} from '@synchronia/design';
import { formatDay, formatMoment, type TeamMember } from '@synchronia/domain';
import { useBusinessMessages, useTeam } from '@synchronia/domain/business';
import { type ReactNode, useState } from 'react';
import { InviteDialog, LinkDialog } from './invite-dialog';
import { OwnEmail } from './own-email';

export default function TeamPage() {
  const text = useBusinessMessages().staff;
  const { team, invite, linkAnotherDevice, remove, revoke } = useTeam();
  const [dialog, setDialog] = useState<ReactNode>();
  const onClosed = () => setDialog(undefined);
  const nameOf = ({ name, role }: TeamMember) => name || text.roles[role];

  const confirm = (title: string, question: string, label: string, step: () => unknown) =>
    setDialog(
      <ConfirmDialog
        {...{ title, question, onClosed }}
        confirmLabel={label}
        keepLabel={text.cancel}
        onConfirm={step}
      />,
    );

  async function addDevice(person: TeamMember) {
    const link = await linkAnotherDevice(person.id);
    if (link) setDialog(<LinkDialog name={nameOf(person)} url={link.url} onClosed={onClosed} />);
  }

  return (
    <Box sx={{ ...rowList, gap: 2 }}>
      <Box sx={{ ...row, flexWrap: 'wrap', justifyContent: 'space-between', gap: 1 }}>
        <PageHeading>{text.places.team}</PageHeading>
        <Button
          variant="contained"
          startIcon={<Icon path={mdiAccountPlusOutline} size={20} />}
          onClick={() => setDialog(<InviteDialog invite={invite} onClosed={onClosed} />)}
        >
          {text.invite}
        </Button>
      </Box>
      <Box
        sx={{
          display: 'grid',
          gap: 2,
          alignItems: 'start',
          gridTemplateColumns: { xs: '100%', md: 'minmax(0, 3fr) minmax(0, 2fr)' },
        }}
      >
        <Box sx={{ ...rowList, gap: 1.5 }}>
          <DetailStates detail={team}>
            {(people) =>
              people.map((person) => (
                <Person
                  key={person.id}
                  person={person}
                  name={nameOf(person)}
                  onRevoke={(id, title) =>
                    confirm(title, text.revokeQuestion, text.revoke, () => revoke(id))
                  }
                >
                  <QuietButton icon={mdiCellphoneLink} onClick={() => addDevice(person)}>
                    {text.addDevice}
                  </QuietButton>
                  {!person.isMe && (
                    <QuietButton
                      icon={mdiAccountRemoveOutline}
                      onClick={() =>
                        confirm(
                          text.removeTitle(nameOf(person)),
                          text.removeQuestion,
                          text.remove,
                          () => remove(person.id),
                        )
                      }
                    >
                      {text.remove}
                    </QuietButton>
                  )}
                </Person>
              ))
            }
          </DetailStates>
        </Box>
        <OwnEmail />
      </Box>
      {dialog}
    </Box>
  );
}

interface PersonProps {
  person: TeamMember;
  name: string;
  onRevoke(deviceId: string, title: string): void;
  children: ReactNode;
}

function Person({ person, name, onRevoke, children }: PersonProps) {
  const { staff: text, general } = useBusinessMessages();
  const { role, isMe, devices, linkEndsAt } = person;
  return (
    <Box role="group" aria-label={name} sx={{ ...panel, ...rowList, p: 2, pb: 1 }}>
      <Box sx={{ ...row, flexWrap: 'wrap', gap: 1 }}>
        <SectionHeading>{name}</SectionHeading>
        {person.name && <Tag>{text.roles[role]}</Tag>}
        {isMe && <Tag sx={greenTag}>{text.you}</Tag>}
      </Box>
      {devices.map(({ id, label, isThis, joinedAt, lastUsedAt }) => {
        const device = label || text.unknownDevice;
        const action = text.revokeNamed(device, name);
        return (
          <Box key={id} sx={{ ...row, gap: 1.5 }}>
            <Icon path={mdiCellphone} />
            <Box sx={{ flex: 1, minWidth: 0 }}>
              {device}
              <Hint>
                {isThis
                  ? text.thisDevice
                  : text.deviceTimes(
                      formatDay(joinedAt, general.language),
                      formatMoment(lastUsedAt, general.language),
                    )}
              </Hint>
            </Box>
            {!isThis && (
              <Button
                color="error"
                aria-label={action}
                onClick={() => onRevoke(id, action)}
                sx={{ px: 1, flex: 'none' }}
              >
                {text.revoke}
              </Button>
            )}
          </Box>
        );
      })}
      {linkEndsAt && <Hint>{text.invited(formatDay(linkEndsAt, general.language))}</Hint>}
      {!linkEndsAt && !devices.length && <Hint>{text.noDevice}</Hint>}
      <Box sx={{ ...row, flexWrap: 'wrap', gap: 1, ml: -1 }}>{children}</Box>
    </Box>
  );
}
