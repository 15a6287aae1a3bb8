import { mdiClose, mdiHistory } from '@mdi/js';
import { Box, Typography } from '@mui/material';
import {
  ChoiceChip,
  greenTag,
  Hint,
  Icon,
  Link,
  ListStates,
  panel,
  RowSkeletons,
  Tag,
} from '@synchronia/design';
import { AUDIT_ROLES, type AuditEntry } from '@synchronia/domain';
import { useAuditLog, useBusinessMessages } from '@synchronia/domain/business';
import {
  Choices,
  ConsolePage,
  coralTag,
  facts,
  Nothing,
  textLink,
  useFilters,
  useMoment,
  wrapped,
} from './console-page';
import { historyPath } from './console-paths';

export function AuditPage() {
  const text = useBusinessMessages().operator.audit;
  const filters = useFilters();
  const role = AUDIT_ROLES.find((known) => known === filters.get('role'));
  const about = filters.get('about') || undefined;
  const log = useAuditLog({ role, about });
  const subject = log.items
    .flatMap(({ targets, business }) => [...targets, business])
    .find((named) => named?._id === about);
  return (
    <ConsolePage title={text.title}>
      <Choices
        label={text.rolesLabel}
        options={['', ...AUDIT_ROLES] as const}
        value={role ?? ''}
        labelOf={(option) => (option ? text.roles[option] : text.everyone)}
        onChange={(option) => filters.set('role', option)}
      />
      {about && (
        <Box sx={wrapped}>
          <ChoiceChip aria-pressed onClick={() => filters.set('about', '')}>
            {text.about(subject?.name ?? about)}
            <Icon path={mdiClose} size={18} />
          </ChoiceChip>
        </Box>
      )}
      <ListStates
        list={log}
        skeleton={<RowSkeletons />}
        empty={<Nothing icon={mdiHistory}>{text.empty}</Nothing>}
      >
        {(entries) => (
          <Box component="ol" sx={{ ...panel, m: 0, p: 0, listStyle: 'none' }}>
            {entries.map((entry) => (
              <Entry key={entry._id} {...entry} />
            ))}
          </Box>
        )}
      </ListStates>
    </ConsolePage>
  );
}

const item = {
  display: 'grid',
  gridTemplateColumns: '100%',
  gap: 0.5,
  px: 2,
  py: 1.5,
  '& + &': { borderTop: 1, borderColor: 'divider' },
};

function Entry({
  at,
  role,
  name,
  device,
  business,
  action,
  details,
  targets,
  outcome,
}: AuditEntry) {
  const text = useBusinessMessages().operator.audit;
  const moment = useMoment();
  const actions: Partial<Record<string, string>> = text.actions;
  // An application and the business that it made have one name.
  const named = [...new Map(targets.map((target) => [target.name, target])).values()].filter(
    (target) => target.name,
  );
  return (
    <Box component="li" sx={item}>
      <Box sx={{ ...wrapped, justifyContent: 'space-between' }}>
        <Typography sx={{ fontWeight: 600 }}>
          {role === 'command' ? `synchronia ${action}` : (actions[action] ?? action)}
        </Typography>
        <Tag sx={outcome === 'done' ? greenTag : coralTag}>
          {outcome === 'done' || outcome === 'unfinished' ? text[outcome] : text.refused(outcome)}
        </Tag>
      </Box>
      {(targets.length > 0 || details) && (
        <Box sx={{ ...wrapped, columnGap: 1.5, rowGap: 0.5 }}>
          {(named.length ? named : targets).map((target) => (
            <Box key={target._id} component={Link} to={historyPath(target._id)} sx={textLink}>
              {target.name ?? target._id}
            </Box>
          ))}
          {details && <Hint>{details}</Hint>}
        </Box>
      )}
      <Hint>
        {facts(
          moment(at),
          name,
          text.roles[role],
          business && (business.name ?? business._id),
          device,
        )}
      </Hint>
    </Box>
  );
}
