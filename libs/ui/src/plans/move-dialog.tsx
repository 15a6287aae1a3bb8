import Typography from '@mui/material/Typography';
import { DraftDialog, SubmitButton } from '@synchronia/design';
import { closestTimeOfDay, type Group, nairobiDay, planForm, planLimits } from '@synchronia/domain';
import { useMeetingChoices, usePlanActions, usePlanMessages } from '@synchronia/domain/client';
import { useState } from 'react';
import { TimeFields } from './time-fields';

/** For the starter: sets a plan's time, or moves it. */
export default function MoveDialog({ group, onClosed }: { group: Group; onClosed(): void }) {
  const text = usePlanMessages();
  const { move } = usePlanActions();
  const choices = useMeetingChoices({ valid: group.valid, notAfter: null, ...group.moveLimits });
  const [before] = useState(group.meetAt ?? '');
  const beforeDay = before && nairobiDay(new Date(before));
  const day = choices.days.find(({ day }) => day === beforeDay) ?? choices.days[0];
  const meetAt = closestTimeOfDay(day?.times ?? [], before) ?? '';

  return (
    <DraftDialog
      title={before ? text.moveTime : text.setTime}
      schema={planForm}
      initialValues={{ meetAt }}
      onSubmit={(values) => move(group._id, values.meetAt)}
      onClosed={onClosed}
    >
      {() =>
        meetAt ? (
          <>
            <TimeFields choices={choices} />
            <SubmitButton>{text.saveTime}</SubmitButton>
          </>
        ) : (
          <Typography>{text.noTimeLeft(planLimits.aheadDays)}</Typography>
        )
      }
    </DraftDialog>
  );
}
