import { Box, Button } from '@mui/material';
import { ActionButton, Hint, Link, Tag } from '@synchronia/design';
import type { OpenReport } from '@synchronia/domain';
import { useBusinessMessages, useReportQueue } from '@synchronia/domain/business';
import { coralTag, facts, ItemCard, Quoted, textLink, useMoment } from '../console-page';
import { findPath } from '../console-paths';
import { QueuePage } from './queue-page';

type Actions = Omit<ReturnType<typeof useReportQueue>, 'queue'>;

const FOUND_UNDER = {
  user: 'users',
  review: 'reviews',
  deal: 'deals',
  shopper: 'users',
  business: 'businesses',
} as const;

export function ReportsPage() {
  const { queue, ...actions } = useReportQueue();
  return (
    <QueuePage text={useBusinessMessages().operator.reports} queue={queue}>
      {(report) => <ReportCard report={report} {...actions} />}
    </QueuePage>
  );
}

function ReportCard({ report, hide, disable, dismiss }: Actions & { report: OpenReport }) {
  const text = useBusinessMessages().operator.reports;
  const moment = useMoment();
  const { _id, kind, username, reporter, content, laterContent, contentNow, reportCount } = report;
  const isGone = contentNow === null;
  const canHide = kind !== 'user' && !isGone;
  return (
    <ItemCard
      title={facts(username, report.business)}
      tags={
        <>
          <Tag sx={coralTag}>{text.reasons[report.reason]}</Tag>
          {reportCount > 1 && <Tag>{text.count(reportCount)}</Tag>}
        </>
      }
      about={facts(text.kinds[kind], moment(report.createdAt))}
      actions={
        <>
          {canHide && (
            <ActionButton variant="contained" run={() => hide(_id)}>
              {text.hide}
            </ActionButton>
          )}
          <ActionButton variant="outlined" run={() => dismiss(_id)}>
            {text.dismiss}
          </ActionButton>
          {username && !(kind === 'user' && isGone) && (
            <ActionButton color="error" run={() => disable(_id)}>
              {text.disable(username)}
            </ActionButton>
          )}
          {!isGone && kind !== 'message' && kind !== 'note' && (
            <Button component={Link} to={findPath(FOUND_UNDER[kind], report.targetId)}>
              {text.lookUp}
            </Button>
          )}
        </>
      }
    >
      {kind !== 'message' && content.trim() && <Quoted>{content}</Quoted>}
      {report.context.map((message, index) => {
        const label = facts(message.username, moment(message.createdAt));
        return message.isReported ? (
          <Quoted key={index} label={facts(text.reported, label)}>
            {message.text}
          </Quoted>
        ) : (
          <Hint key={index} sx={{ whiteSpace: 'pre-wrap' }}>
            <b>{label}</b>
            <br />
            {message.text}
          </Hint>
        );
      })}
      {laterContent.map((words) => (
        <Quoted key={words} label={text.later}>
          {words}
        </Quoted>
      ))}
      {isGone && <Hint>{text.deleted}</Hint>}
      {!isGone && contentNow !== (laterContent.at(-1) ?? content) && (
        <Quoted label={text.now}>{contentNow}</Quoted>
      )}
      <Hint sx={{ whiteSpace: 'pre-wrap' }}>
        {text.by[reporter.kind]}{' '}
        <Box component={Link} to={findPath(FOUND_UNDER[reporter.kind], reporter._id)} sx={textLink}>
          {reporter.name}
        </Box>
        {report.details && `: ${report.details}`}
      </Hint>
    </ItemCard>
  );
}
