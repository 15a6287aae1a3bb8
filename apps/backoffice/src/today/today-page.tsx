import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import {
  clampLines,
  DetailStates,
  greenTag,
  Hint,
  PageHeading,
  panel,
  row,
  SectionHeading,
  Tag,
} from '@synchronia/design';
import {
  formatMoment,
  formatMoney,
  formatNumber,
  formatPrice,
  type Today,
  validText,
} from '@synchronia/domain';
import { useBusinessMessages, useToday } from '@synchronia/domain/business';
import type { ReactNode } from 'react';

const coralTag = { color: 'text.primary', bgcolor: 'tint.coral' };

/** Who the business can expect. */
export default function TodayPage() {
  const { till, general } = useBusinessMessages();
  const { staleSince, ...detail } = useToday();
  return (
    <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: '100%' }}>
      <PageHeading>{till.today.title}</PageHeading>
      {staleSince && (
        <Box role="status" sx={{ p: 1.5, borderRadius: 1, bgcolor: 'tint.coral' }}>
          {till.today.stale(formatMoment(staleSince, general.language))}
        </Box>
      )}
      <DetailStates detail={detail}>{(today) => <Lists today={today} />}</DetailStates>
    </Box>
  );
}

function Lists({ today: { redeemed, outstanding, totals, ...lists } }: { today: Today }) {
  const { till, general } = useBusinessMessages();
  const text = till.today;
  const moment = (instant: string) => formatMoment(instant, general.language);
  return (
    <>
      <Box sx={{ display: 'grid', gap: { xs: 1, lg: 3 }, gridTemplateColumns: '1fr 1fr' }}>
        <Total label={text.outstanding} count={outstanding.count} worth={outstanding.worth} />
        <Total label={text.redeemed} count={redeemed.count} worth={redeemed.revenue} />
      </Box>
      <Box
        sx={{
          display: 'grid',
          gap: 3,
          mt: 1,
          alignItems: 'start',
          gridTemplateColumns: { xs: '100%', lg: 'repeat(3, minmax(0, 1fr))' },
        }}
      >
        <Section title={text.outstanding} empty={text.noVouchers} total={totals.vouchers}>
          {lists.vouchers.map(({ headline, count, worth, endingToday, valid }, index) => (
            <Item key={index} headline={headline} hint={validText(valid, general.language)}>
              <Tag sx={greenTag}>{text.vouchers(count)}</Tag>
              <Tag>{formatMoney(worth)}</Tag>
              {endingToday > 0 && <Tag sx={coralTag}>{text.endingToday(endingToday)}</Tag>}
            </Item>
          ))}
        </Section>
        <Section title={text.due} empty={text.noDue} total={totals.due}>
          {lists.due.map(({ headline, unused, seats, price, endsAt }, index) => (
            <Item key={index} headline={headline} hint={text.until(moment(endsAt))}>
              <Tag sx={greenTag}>{text.toCome(unused, seats)}</Tag>
              <Tag>{text.each(formatPrice(price, general.language))}</Tag>
            </Item>
          ))}
        </Section>
        <Section title={text.filling} empty={text.noFilling} total={totals.filling}>
          {lists.filling.map(({ headline, seatsTaken, seats, price, endsAt }, index) => (
            <Item key={index} headline={headline} hint={text.closes(moment(endsAt))}>
              <Tag sx={greenTag}>{text.seats(seatsTaken, seats)}</Tag>
              <Tag>{text.each(formatPrice(price, general.language))}</Tag>
            </Item>
          ))}
        </Section>
      </Box>
    </>
  );
}

function Total({ label, count, worth }: { label: string; count: number; worth: number }) {
  return (
    <Box
      sx={{
        display: 'grid',
        alignContent: 'space-between',
        p: 2,
        borderRadius: 1,
        color: 'forest.mutedText',
        bgcolor: 'forest.main',
        typography: 'body2',
      }}
    >
      {label}
      <div>
        <Typography variant="h1" component="p" sx={{ fontSize: '2.5rem', color: 'forest.text' }}>
          {formatNumber(count)}
        </Typography>
        {formatMoney(worth)}
      </div>
    </Box>
  );
}

function Section(props: { title: string; empty: string; total: number; children: ReactNode[] }) {
  const text = useBusinessMessages().till.today;
  const { title, empty, total, children } = props;
  return (
    <Box component="section" aria-label={title} sx={{ display: 'grid', gap: 1 }}>
      <SectionHeading>{title}</SectionHeading>
      {children.length ? (
        <Box component="ul" sx={{ ...panel, m: 0, p: 0, listStyle: 'none' }}>
          {children}
        </Box>
      ) : (
        <Hint sx={{ p: 2, borderRadius: 1, bgcolor: 'tint.sand' }}>{empty}</Hint>
      )}
      {total > children.length && <Hint>{text.more(total - children.length)}</Hint>}
    </Box>
  );
}

function Item(props: { headline: string; hint: string; children: ReactNode }) {
  return (
    <Box component="li" sx={{ p: 2, '& + &': { borderTop: 1, borderColor: 'divider' } }}>
      <Typography sx={{ ...clampLines(2), fontWeight: 600 }}>{props.headline}</Typography>
      {props.hint && <Hint>{props.hint}</Hint>}
      <Box sx={{ ...row, flexWrap: 'wrap', gap: 0.75, mt: 1 }}>{props.children}</Box>
    </Box>
  );
}
