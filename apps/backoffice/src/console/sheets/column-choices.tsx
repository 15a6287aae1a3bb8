import { Box } from '@mui/material';
import {
  ActionButton,
  Field,
  Hint,
  panel,
  rowList,
  SectionHeading,
  SelectField,
} from '@synchronia/design';
import { CATEGORIES, consoleLimits, type SheetChoices, type SheetLayout } from '@synchronia/domain';
import { useBusinessMessages, useColumnChoices } from '@synchronia/domain/business';

const fields = {
  display: 'grid',
  gap: 2,
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(220px, 100%), 1fr))',
  overflowWrap: 'anywhere',
} as const;

const oneLine = { mt: 0.5, overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' };

interface Props {
  layout: SheetLayout;
  chosen: SheetChoices;
  check(choices: SheetChoices): Promise<unknown>;
}

/** What each header is read as, and a value for each column that the file lacks. */
export function ColumnChoices({ layout, chosen, check }: Props) {
  const text = useBusinessMessages().operator.sheets.columns;
  const { headers, values, addable, choices, setColumn, setValue } = useColumnChoices(
    layout,
    chosen,
  );
  const nameOf = (column: string) => text.names[column] ?? column;

  return (
    <Box component="section" aria-label={text.title} sx={{ ...panel, ...rowList, gap: 2, p: 2 }}>
      <div>
        <SectionHeading>{text.title}</SectionHeading>
        <Hint>
          {layout.sheet === null ? text.lead : `${text.ofSheet(layout.sheet)} ${text.lead}`}
        </Hint>
      </div>
      <Box sx={fields}>
        {headers.map(({ header, title, example, column }) => (
          <div key={header}>
            <SelectField
              label={title.trim() || text.untitled(header)}
              value={column}
              options={['ignore', ...layout.columns]}
              labelOf={nameOf}
              onChange={(picked) => setColumn(header, picked)}
            />
            <Hint sx={oneLine}>{example ? text.example(example) : text.empty}</Hint>
          </div>
        ))}
      </Box>
      <div>
        <SectionHeading>{text.valuesTitle}</SectionHeading>
        <Hint>{text.valuesLead}</Hint>
      </div>
      <Box sx={fields}>
        {values.map(({ column, value }) =>
          column === 'category' ? (
            <SelectField
              key={column}
              label={nameOf(column)}
              value={value}
              options={['', ...CATEGORIES]}
              labelOf={(category) => category || text.choose}
              onChange={(picked) => setValue(column, picked)}
            />
          ) : (
            <Field
              key={column}
              label={nameOf(column)}
              hint={column === 'location' ? text.locationHint : undefined}
              value={value}
              maxLength={consoleLimits.sheetValueLength}
              onChange={({ target }) => setValue(column, target.value)}
            />
          ),
        )}
        <SelectField
          label={text.another}
          value=""
          options={['', ...addable]}
          labelOf={(column) => (column ? nameOf(column) : text.choose)}
          onChange={(column) => column && setValue(column, '')}
        />
      </Box>
      <ActionButton
        variant="contained"
        run={() => check(choices)}
        sx={{ justifySelf: { sm: 'start' } }}
      >
        {text.check}
      </ActionButton>
    </Box>
  );
}
