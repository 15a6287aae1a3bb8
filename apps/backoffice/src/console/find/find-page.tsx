import { mdiMagnify } from '@mdi/js';
import { Box, Button, Typography } from '@mui/material';
import { ActionButton, ChoiceChip, clampLines, Field, Icon, Link, Tag } from '@synchronia/design';
import { FINDABLE_KINDS, type FindableKind, limits } from '@synchronia/domain';
import {
  useBusinessMessages,
  useFoundRecords,
  useRecordActions,
} from '@synchronia/domain/business';
import {
  Choices,
  ConsolePage,
  coralTag,
  facts,
  ItemCard,
  useFilters,
  useMoment,
  wrapped,
} from '../console-page';
import { historyPath } from '../console-paths';
import { FoundBusinesses } from './found-businesses';
import { FoundList, type Search } from './found-list';

export function FindPage() {
  const text = useBusinessMessages().operator.find;
  const filters = useFilters();
  const kind = FINDABLE_KINDS.find((known) => known === filters.get('kind')) ?? 'businesses';
  const search = { typed: filters.get('text'), takenDown: !!filters.get('takenDown') };
  const twins = !!filters.get('twins');
  return (
    <ConsolePage title={text.title}>
      <Choices
        label={text.kindsLabel}
        options={FINDABLE_KINDS}
        value={kind}
        labelOf={(option) => text.kinds[option]}
        onChange={(option) => filters.set('kind', option)}
      />
      <Field
        label={text.hints[kind]}
        role="searchbox"
        autoComplete="off"
        maxLength={limits.keywordLength}
        value={search.typed}
        onChange={({ target }) => filters.set('text', target.value)}
        adornment={<Icon path={mdiMagnify} />}
      />
      <Box sx={wrapped}>
        <ChoiceChip
          aria-pressed={search.takenDown}
          onClick={() => filters.set('takenDown', search.takenDown ? '' : '1')}
        >
          {text.onlyTakenDown}
        </ChoiceChip>
        {kind === 'businesses' && (
          <ChoiceChip aria-pressed={twins} onClick={() => filters.set('twins', twins ? '' : '1')}>
            {text.onlyTwins}
          </ChoiceChip>
        )}
      </Box>
      {kind === 'businesses' ? (
        <FoundBusinesses {...search} twins={twins} />
      ) : (
        <FoundRecords key={kind} kind={kind} {...search} />
      )}
    </ConsolePage>
  );
}

function FoundRecords({
  kind,
  typed,
  takenDown,
}: Search & { kind: Exclude<FindableKind, 'businesses'> }) {
  const text = useBusinessMessages().operator.find;
  const moment = useMoment();
  const { takeDown, restore } = useRecordActions();
  return (
    <FoundList detail={useFoundRecords(kind, typed, takenDown)}>
      {(record) => (
        <ItemCard
          title={record.name}
          tags={
            <>
              {record.isTakenDown && <Tag sx={coralTag}>{text.takenDown[kind]}</Tag>}
              {record.hasEnded && <Tag>{text.ended}</Tag>}
            </>
          }
          about={facts(record.about, moment(record.createdAt))}
          actions={
            <>
              <ActionButton
                variant="outlined"
                run={() => (record.isTakenDown ? restore : takeDown)(kind, record)}
              >
                {record.isTakenDown ? text.restore : text.takeDown[kind]}
              </ActionButton>
              <Button component={Link} to={historyPath(record._id)}>
                {text.history}
              </Button>
            </>
          }
        >
          {record.text && (
            <Typography sx={{ whiteSpace: 'pre-wrap', ...(kind === 'deals' && clampLines(2)) }}>
              {record.text}
            </Typography>
          )}
        </ItemCard>
      )}
    </FoundList>
  );
}
