import { mdiChevronDown } from '@mdi/js';
import Box from '@mui/material/Box';
import {
  clampLines,
  Field,
  Hint,
  Icon,
  panel,
  row,
  rowList,
  SelectField,
} from '@synchronia/design';
import { formatPrice, MAX_PARTICIPANTS, validText } from '@synchronia/domain';
import {
  type DealFields,
  type DealForm,
  type DealTask,
  fromWeekRules,
  readAmount,
  useBusinessMessages,
} from '@synchronia/domain/business';
import { type ChangeEvent, type ReactNode, useState } from 'react';
import { twoColumns } from '../page/form-parts';
import { ALL_DAY, WeekEditor } from '../page/week-editor';
import { dayText } from './deal-row';

const GROUP_SIZES = Array.from({ length: MAX_PARTICIPANTS }, (_, index) => index + 1);

/** The props of a `Field` for one of the form's texts. */
export const bind = (
  form: DealForm,
  name: Exclude<keyof DealFields, 'participants' | 'valid'>,
) => ({
  value: form.fields[name],
  error: form.faults[name],
  autoComplete: 'off',
  onChange: ({ target }: ChangeEvent<HTMLInputElement>) => form.change({ [name]: target.value }),
});

/** All that a deal can do without, each folded behind what it now says. */
export function DealOptions({ form, task }: { form: DealForm; task: DealTask }) {
  const messages = useBusinessMessages();
  const text = messages.posting;
  const { fields, faults, change } = form;
  const { participants, starts, ends } = fields;
  const taken = task.kind === 'edit' ? task.deal.taken : 0;
  const isDay = (day: string) => /^\d{4}-/.test(day);
  const from = isDay(starts) ? text.from(dayText(starts, messages)) : text.fromNow;
  const each = readAmount(fields.groupPrice);
  const group =
    each !== null && !Number.isNaN(each)
      ? text.groupSummary(participants, formatPrice(each, messages.general.language))
      : text.card.group(participants);

  return (
    <Box role="group" aria-label={text.more} sx={{ ...panel, overflow: 'hidden' }}>
      <Fold
        title={text.description}
        summary={fields.description || text.none}
        hasFault={faults.description}
      >
        <Field
          as="textarea"
          rows={4}
          label={text.descriptionLabel}
          {...bind(form, 'description')}
        />
      </Fold>
      <Fold
        title={text.dates}
        summary={isDay(ends) ? text.toDay(from, dayText(ends, messages)) : from}
        hasFault={faults.starts ?? faults.ends}
      >
        <Box sx={{ ...twoColumns, '& input': { px: 1 } }}>
          <Field type="date" max="9999-12-31" label={text.starts} {...bind(form, 'starts')} />
          <Field type="date" max="9999-12-31" label={text.ends} {...bind(form, 'ends')} />
        </Box>
        <Hint>{text.datesHint}</Hint>
      </Fold>
      <Fold
        title={text.stock}
        summary={fields.stock || text.noLimit}
        hasFault={faults.stock}
        startsOpen={task.kind === 'again' && fields.stock !== ''}
      >
        <Field
          label={text.stockLabel}
          inputMode="numeric"
          hint={taken ? text.stockTaken(taken) : text.stockHint}
          {...bind(form, 'stock')}
        />
      </Fold>
      <Fold
        title={text.group}
        summary={participants > 1 ? group : text.none}
        hasFault={faults.groupPrice}
      >
        <Box sx={twoColumns}>
          <SelectField
            label={text.groupSize}
            value={participants}
            options={GROUP_SIZES}
            labelOf={(size) => (size > 1 ? String(size) : text.none)}
            onChange={(size) => change({ participants: size })}
          />
          {participants > 1 && (
            <Field label={text.groupPrice} inputMode="decimal" {...bind(form, 'groupPrice')} />
          )}
        </Box>
        <Hint>{text.groupHint}</Hint>
      </Fold>
      <Fold title={text.valid} summary={<ValidSummary form={form} />} hasFault={faults.valid}>
        <WeekEditor
          label={text.valid}
          rules={fields.valid}
          onChange={(valid) => change({ valid })}
          first={{ label: text.limitValid, rule: { days: [], spans: [ALL_DAY] } }}
          error={faults.valid}
        />
        <Hint>{text.validHint}</Hint>
      </Fold>
      <Fold
        title={text.conditions}
        summary={fields.conditions || text.none}
        hasFault={faults.conditions}
      >
        <Field
          as="textarea"
          rows={3}
          label={text.conditionsLabel}
          hint={text.conditionsHint}
          {...bind(form, 'conditions')}
        />
      </Fold>
    </Box>
  );
}

function ValidSummary({ form }: { form: DealForm }) {
  const { posting, general } = useBusinessMessages();
  const whole = fromWeekRules(form.fields.valid).filter(
    ({ startTime, endTime }) => startTime && endTime,
  );
  return validText(whole, general.language) || posting.anyTime;
}

const fold = {
  // A details element does not pass this on to its content.
  '& > *': { boxSizing: 'border-box' },
  '& + &': { borderTop: 1, borderColor: 'divider' },
  '&[open] > summary svg': { transform: 'rotate(180deg)' },
};
const handle = {
  ...row,
  gap: 1,
  px: 2,
  py: 1.25,
  cursor: 'pointer',
  '&::-webkit-details-marker': { display: 'none' },
  '&:focus-visible': { outlineOffset: -3, borderRadius: 1 },
};

interface FoldProps {
  title: string;
  summary: ReactNode;
  hasFault: string | undefined;
  startsOpen?: boolean;
  children: ReactNode;
}

function Fold({ title, summary, hasFault, startsOpen = false, children }: FoldProps) {
  const [isOpen, setIsOpen] = useState(startsOpen);
  return (
    <Box
      component="details"
      open={isOpen || Boolean(hasFault)}
      onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
      sx={fold}
    >
      <Box component="summary" sx={handle}>
        <Box component="span" sx={{ flex: 1, minWidth: 0, fontWeight: 600 }}>
          {title}
          <Box
            component="span"
            sx={{ ...clampLines(1), typography: 'body2', color: 'text.secondary' }}
          >
            {summary}
          </Box>
        </Box>
        <Icon path={mdiChevronDown} />
      </Box>
      <Box sx={{ ...rowList, px: 2, pb: 2 }}>{children}</Box>
    </Box>
  );
}
