import { mdiOpenInNew } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import {
  DetailStates,
  Field,
  Hint,
  OutsideButton,
  PageHeading,
  panel,
  row,
  rowList,
  SectionHeading,
  Spinner,
} from '@synchronia/design';
import { limits, listingLimits, WEEKDAYS } from '@synchronia/domain';
import {
  type OwnBusiness,
  useBusinessMessages,
  useOwnBusiness,
  usePageForm,
  useStaff,
} from '@synchronia/domain/business';
import type { ChangeEvent, FormEvent } from 'react';
import { ActionBar, Problem, useFirstFault } from './form-parts';
import { MpesaPanel } from './mpesa-panel';
import { PagePictures } from './page-pictures';
import { WeekEditor, WORKING_DAY } from './week-editor';

const columns = {
  display: 'grid',
  gap: 2,
  alignItems: 'start',
  gridTemplateColumns: { xs: '100%', md: 'repeat(2, minmax(0, 1fr))' },
};
const section = { ...panel, ...rowList, gap: 1.5, p: 2 };
const MONDAY_TO_SATURDAY = { days: WEEKDAYS.slice(0, 6), spans: [WORKING_DAY] };

export default function PageEditor() {
  const { page: text, staff } = useBusinessMessages();
  const detail = useOwnBusiness();
  const isPublic = useStaff().features.includes('share');
  return (
    <Box sx={{ ...rowList, gap: 2 }}>
      <Box sx={{ ...row, flexWrap: 'wrap', justifyContent: 'space-between', gap: 1 }}>
        <PageHeading>{staff.places.page}</PageHeading>
        {isPublic && detail.data && (
          <OutsideButton
            href={detail.data.pageUrl}
            icon={mdiOpenInNew}
            variant="text"
            sx={{ px: 1 }}
          >
            {text.seePublic}
          </OutsideButton>
        )}
      </Box>
      <DetailStates detail={detail}>
        {(business) => (
          <Box sx={columns}>
            <Box sx={{ ...rowList, gap: 2 }}>
              <PagePictures business={business} />
              <MpesaPanel />
            </Box>
            <DetailsForm business={business} />
          </Box>
        )}
      </DetailStates>
    </Box>
  );
}

function DetailsForm({ business }: { business: OwnBusiness }) {
  const { page: text, general } = useBusinessMessages();
  const form = usePageForm(business);
  const { fields, refused, isSaving } = form;
  const element = useFirstFault(refused);

  const bind = (name: Exclude<keyof typeof fields, 'hours'>, maxLength: number) => ({
    label: text[name],
    maxLength,
    value: fields[name],
    error: refused?.faults[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => form.change({ [name]: target.value }),
  });

  function submit(event: FormEvent) {
    event.preventDefault();
    if (!isSaving && form.isChanged) void form.save();
  }

  if (!form.isReady) return <Spinner />;
  return (
    <Box component="form" ref={element} noValidate onSubmit={submit} sx={{ ...rowList, gap: 2 }}>
      <Box sx={section}>
        <SectionHeading>{text.details}</SectionHeading>
        <Field autoComplete="organization" {...bind('name', limits.businessNameLength)} />
        <Field autoComplete="address-line1" {...bind('address', listingLimits.addressLength)} />
        <Field
          placeholder={text.landmarkExample}
          {...bind('landmark', listingLimits.landmarkLength)}
        />
        <Field autoComplete="address-level2" {...bind('city', limits.cityLength)} />
        <Field type="tel" autoComplete="tel" {...bind('whatsapp', limits.idLength)} />
      </Box>
      <Box sx={section}>
        <SectionHeading>{text.hours}</SectionHeading>
        <Hint>{fields.hours.length ? text.hoursHint : text.noHours}</Hint>
        <WeekEditor
          label={text.hours}
          rules={fields.hours}
          onChange={(hours) => form.change({ hours })}
          first={{ label: text.addHours, rule: MONDAY_TO_SATURDAY }}
          error={refused?.faults.hours}
        />
      </Box>
      {form.isChanged && (
        <ActionBar>
          <Problem>{refused?.message}</Problem>
          <Box sx={{ ...row, gap: 1 }}>
            <Button
              type="submit"
              variant="contained"
              size="large"
              aria-disabled={isSaving}
              sx={{ flex: 1 }}
            >
              {isSaving ? general.busy : text.saveChanges}
            </Button>
            <Button onClick={form.undo}>{text.undo}</Button>
          </Box>
        </ActionBar>
      )}
    </Box>
  );
}
