import Typography from '@mui/material/Typography';
import {
  DraftDialog,
  FormField,
  Hint,
  RadioChoice,
  RadioGroup,
  SubmitButton,
} from '@synchronia/design';
import {
  type Audience,
  AUDIENCES,
  type Deal,
  formatPrice,
  paths,
  planForm,
  planLimits,
} from '@synchronia/domain';
import {
  useDealGroups,
  useMeetingChoices,
  useMessages,
  usePlanActions,
  usePlanMessages,
} from '@synchronia/domain/client';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { NameChoice } from './name-choice';
import { TimeFields } from './time-fields';

const UNPLANNED = { meetAt: '', note: '', audience: 'public' as Audience };

/** Asks when, for whom and with what note, and then leads to the new group. */
export default function StartDialog({ deal, onClosed }: { deal: Deal; onClosed(): void }) {
  const { language } = useMessages().general;
  const text = usePlanMessages();
  const { groups } = useMessages();
  const { start } = usePlanActions();
  const choices = useMeetingChoices({ valid: deal.valid, notAfter: deal.endsAt });
  const isLimited = typeof useDealGroups(deal._id).data?.stockLeft === 'number';
  const [isNamed, setIsNamed] = useState(true);
  const navigate = useNavigate();
  const price = deal.pricePerParticipants;

  async function submit({ meetAt, ...plan }: typeof UNPLANNED) {
    const body = { ...plan, meetAt: meetAt || null, named: isNamed, expectedPrice: price };
    const { group, failure } = await start(deal._id, body);
    if (group) void navigate(paths.group(group._id));
    return failure;
  }

  return (
    <DraftDialog
      title={groups.start}
      schema={planForm}
      initialValues={UNPLANNED}
      onSubmit={submit}
      onClosed={onClosed}
    >
      {() => (
        <>
          <Typography sx={{ mt: -0.5, color: 'text.secondary' }}>
            {text.terms(formatPrice(price, language), deal.noOfParticipants)}
          </Typography>
          <TimeFields choices={choices} canAgreeLater />
          {isLimited && <Hint>{text.stockRule(planLimits.holdHours)}</Hint>}
          <RadioGroup name="audience" label={text.whoMayJoin}>
            {AUDIENCES.map((audience) => (
              <RadioChoice key={audience} name="audience" value={audience}>
                {text.audiences[audience]}
              </RadioChoice>
            ))}
          </RadioGroup>
          <FormField
            name="note"
            as="textarea"
            rows={2}
            label={text.note}
            placeholder={text.noteExample}
            hint={text.noteHint}
          />
          <NameChoice isNamed={isNamed} onChange={setIsNamed} />
          <SubmitButton>{text.startPlan}</SubmitButton>
        </>
      )}
    </DraftDialog>
  );
}
