import { Box, Typography } from '@mui/material';
import { greenTag, Hint, panel, SectionHeading, Tag } from '@synchronia/design';
import {
  consoleLimits,
  formatNumber,
  type PlannedChange,
  type SheetReport,
} from '@synchronia/domain';
import { useBusinessMessages } from '@synchronia/domain/business';
import type { ReactNode } from 'react';
import { coralTag, facts } from '../console-page';

const OUTCOMES = ['created', 'updated', 'unchanged', 'ended'] as const;

export function ReportCounts({ report }: { report: SheetReport }) {
  const text = useBusinessMessages().operator.sheets;
  return (
    <Box sx={{ display: 'grid', gap: 1.5, gridTemplateColumns: { sm: '1fr 1fr' } }}>
      {(['businesses', 'deals'] as const).map((kind) => {
        const counts: Partial<SheetReport['deals']> = report[kind];
        return (
          <Box key={kind} component="section" aria-label={text[kind]} sx={{ ...panel, p: 2 }}>
            <SectionHeading>{text[kind]}</SectionHeading>
            <Box
              component="dl"
              sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, columnGap: 3, m: 0, mt: 1 }}
            >
              {OUTCOMES.filter((outcome) => counts[outcome] !== undefined).map((outcome) => (
                <div key={outcome}>
                  <Typography component="dt" variant="body2" sx={{ color: 'text.secondary' }}>
                    {text.counts[outcome]}
                  </Typography>
                  <Typography component="dd" variant="h2">
                    {formatNumber(counts[outcome] ?? 0)}
                  </Typography>
                </div>
              ))}
            </Box>
          </Box>
        );
      })}
    </Box>
  );
}

export function ReportLists({ report, isApplied }: { report: SheetReport; isApplied: boolean }) {
  const text = useBusinessMessages().operator.sheets;
  const { rejected, rejectedCount, warnings, warningCount, changes } = report;
  // The import words its reasons in English alone.
  const noted = (notes: typeof rejected) =>
    notes.map(({ row, reason }, index) => (
      <li key={index}>
        <b>{text.row(row)}</b>
        <span lang="en">{reason}</span>
      </li>
    ));
  return (
    <>
      <Listing title={text.rejected(rejectedCount)} isOpen>
        {noted(rejected)}
      </Listing>
      <Listing title={text.warnings(warningCount)}>{noted(warnings)}</Listing>
      <Listing title={isApplied ? text.changed : text.wouldChange} isOpen>
        {changes.map((change, index) => (
          <Change key={index} {...change} />
        ))}
      </Listing>
      {!changes.length && <Hint>{text.nothingChanges}</Hint>}
    </>
  );
}

const listing = {
  ...panel,
  '& summary': { p: 2, typography: 'h3', cursor: 'pointer', borderRadius: 1 },
  '& ul': { m: 0, p: 0, listStyle: 'none' },
  '& li': {
    display: 'grid',
    gridTemplateColumns: { xs: '100%', sm: '128px 1fr' },
    justifyItems: 'start',
    alignItems: 'baseline',
    gap: 0.5,
    px: 2,
    py: 1.25,
    borderTop: 1,
    borderColor: 'divider',
  },
  '& del': { color: 'text.secondary' },
  '& ins': { textDecoration: 'none', fontWeight: 600 },
};

function Listing({
  title,
  isOpen,
  children,
}: {
  title: string;
  isOpen?: boolean;
  children: ReactNode[];
}) {
  const text = useBusinessMessages().operator.sheets;
  if (!children.length) return null;
  return (
    <Box component="details" open={isOpen} sx={listing}>
      <summary>{title}</summary>
      <ul>{children}</ul>
      {children.length >= consoleLimits.sheetNotesShown && (
        <Hint sx={{ p: 2 }}>{text.firstShown(children.length)}</Hint>
      )}
    </Box>
  );
}

const LOOKS = {
  'new-business': greenTag,
  'new-deal': greenTag,
  business: {},
  deal: {},
  ending: coralTag,
};

function Change({ kind, business, deal, cells }: PlannedChange) {
  const text = useBusinessMessages().operator.sheets;
  return (
    <li>
      <Tag sx={LOOKS[kind]}>{text.changeKinds[kind]}</Tag>
      <div>
        {facts(business, deal)}
        {cells.map(({ column, from, to }) => (
          <Typography key={column} variant="body2">
            {column}: <del>{from || text.emptyCell}</del> → <ins>{to || text.emptyCell}</ins>
          </Typography>
        ))}
      </div>
    </li>
  );
}
