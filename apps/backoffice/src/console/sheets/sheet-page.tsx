import { Box, Button, Typography } from '@mui/material';
import {
  ActionButton,
  DetailStates,
  greenTag,
  Hint,
  Link,
  panel,
  rowList,
  Tag,
} from '@synchronia/design';
import type { SheetChoices } from '@synchronia/domain';
import { isSheetAtWork, useBusinessMessages, useSheet } from '@synchronia/domain/business';
import { useRef, useState } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { ConsolePage, coralTag, useMoment, wrapped } from '../console-page';
import { consolePaths } from '../console-paths';
import { ColumnChoices } from './column-choices';
import { Progress } from './progress';
import { ReportCounts, ReportLists } from './sheet-report';

const LOOKS = { checking: {}, checked: {}, applying: {}, applied: greenTag, failed: coralTag };

const hasGoodRows = ({ businesses }: { businesses: Record<string, number> }) =>
  Object.values(businesses).some(Boolean);

export function SheetPage() {
  const { sheets: text, cancel } = useBusinessMessages().operator;
  const moment = useMoment();
  const navigate = useNavigate();
  const { detail, check, apply, discard } = useSheet(useParams().id ?? '');
  const [isChoosing, setChoosing] = useState(false);
  const nameOf = (column: string) => text.columns.names[column] ?? column;

  const status = useRef<HTMLDivElement>(null);

  async function checkAgain(choices: SheetChoices) {
    if ((await check(choices)).failure) return;
    setChoosing(false);
    // The button that had the focus goes with its form, far down the page.
    status.current?.focus();
  }

  async function leave() {
    if (!(await discard()).failure) await navigate(consolePaths.sheets, { replace: true });
  }

  return (
    <DetailStates detail={detail}>
      {({ sheet, report, layout, choices }) => (
        <ConsolePage title={sheet.filename}>
          <Box ref={status} tabIndex={-1} sx={{ ...wrapped, mt: -1, outline: 'none' }}>
            <Tag role="status" sx={LOOKS[sheet.status]}>
              {text.statuses[sheet.status]}
            </Tag>
            {sheet.sync && <Tag>{text.sync}</Tag>}
            {sheet.overwrite && <Tag>{text.overwrite}</Tag>}
            <Hint>{moment(sheet.createdAt)}</Hint>
          </Box>
          {isSheetAtWork(sheet) && (
            <Box sx={{ ...panel, ...rowList, gap: 1.5, p: 2 }}>
              <Progress label={text.statuses[sheet.status]} share={sheet.progress} />
              <Hint>{detail.failure?.message ?? text.mayLeave}</Hint>
            </Box>
          )}
          {sheet.failure && (
            <Typography role="alert" sx={{ p: 2, borderRadius: 1, bgcolor: 'tint.coral' }}>
              {layout?.isIncomplete
                ? text.columns.lacks(layout.missing.map(nameOf))
                : sheet.failure}
            </Typography>
          )}
          {layout && (isChoosing || sheet.failure) && (
            <ColumnChoices
              key={JSON.stringify(choices)}
              layout={layout}
              chosen={choices}
              check={checkAgain}
            />
          )}
          {report && <ReportCounts report={report} />}
          <Box sx={wrapped}>
            {sheet.status === 'checked' && report && hasGoodRows(report) && !isChoosing && (
              <ActionButton variant="contained" run={apply}>
                {report.rejectedCount ? text.applyGood : text.apply}
              </ActionButton>
            )}
            {layout && !sheet.failure && (
              <Button
                variant="outlined"
                aria-expanded={isChoosing}
                onClick={() => setChoosing(!isChoosing)}
              >
                {isChoosing ? cancel : text.columns.open}
              </Button>
            )}
            {['checking', 'checked', 'failed'].includes(sheet.status) ? (
              <ActionButton variant="outlined" run={leave}>
                {text.discard}
              </ActionButton>
            ) : (
              <Button variant="outlined" component={Link} to={consolePaths.sheets}>
                {text.all}
              </Button>
            )}
          </Box>
          {report && <ReportLists report={report} isApplied={sheet.status === 'applied'} />}
        </ConsolePage>
      )}
    </DetailStates>
  );
}
