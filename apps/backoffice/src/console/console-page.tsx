import { Box, Typography } from '@mui/material';
import { ChoiceChip, Hint, Icon, PageHeading, panel, row, rowList } from '@synchronia/design';
import { formatMoment } from '@synchronia/domain';
import { useBusinessMessages } from '@synchronia/domain/business';
import { type ReactNode, useId } from 'react';
import { useSearchParams } from 'react-router-dom';

// The parts that the console's pages are made of.

export const wrapped = { ...row, flexWrap: 'wrap', gap: 1 } as const;
export const coralTag = { color: 'error.main', bgcolor: 'tint.coral' };
export const textLink = { color: 'primary.main', fontWeight: 600 };
export const dialogBody = { ...rowList, gap: 2, px: 2.5, pb: 2.5 };

/** Joins the facts that there are. */
export const facts = (...parts: (string | false | null | undefined)[]) =>
  parts.filter(Boolean).join(' · ');

interface PageProps {
  title: string;
  /** Beside the heading, where its coming and going moves nothing. */
  aside?: ReactNode;
  maxWidthPx?: number;
  children: ReactNode;
}

export function ConsolePage({ title, aside, maxWidthPx = 920, children }: PageProps) {
  return (
    <Box sx={{ ...rowList, gap: 2, maxWidth: maxWidthPx }}>
      <Box sx={{ ...row, justifyContent: 'space-between', gap: 1, minHeight: 44 }}>
        <PageHeading>{title}</PageHeading>
        {aside}
      </Box>
      {children}
    </Box>
  );
}

interface CardProps {
  title: string;
  tags?: ReactNode;
  /** The line under the title. */
  about?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** One item, with its context and then its actions. */
export function ItemCard({ title, tags, about, actions, children }: CardProps) {
  const id = useId();
  return (
    <Box component="article" aria-labelledby={id} sx={{ ...panel, ...rowList, gap: 1.5, p: 2 }}>
      <div>
        <Box sx={{ ...wrapped, rowGap: 0.5 }}>
          <Typography id={id} variant="h3" component="h2">
            {title}
          </Typography>
          {tags}
        </Box>
        {about && <Hint sx={{ mt: 0.5 }}>{about}</Hint>}
      </div>
      {children}
      {actions && <Box sx={{ ...wrapped, '& .MuiButton-text': { px: 1 } }}>{actions}</Box>}
    </Box>
  );
}

const quotation = {
  m: 0,
  px: 1.5,
  py: 1,
  borderRadius: 0.5,
  bgcolor: 'tint.sand',
  whiteSpace: 'pre-wrap',
};

/** A stranger's words. */
export function Quoted({ label, children }: { label?: string; children: string }) {
  return (
    <div>
      {label && <Hint sx={{ mb: 0.5 }}>{label}</Hint>}
      <Box component="blockquote" sx={quotation}>
        {children.trim()}
      </Box>
    </div>
  );
}

const disc = {
  display: 'flex',
  p: 2,
  borderRadius: '50%',
  color: 'primary.main',
  bgcolor: 'tint.green',
};

export function Nothing({ icon, children }: { icon: string; children: string }) {
  return (
    <Box
      sx={{
        ...panel,
        display: 'grid',
        justifyItems: 'center',
        gap: 2,
        px: 2,
        py: 6,
        textAlign: 'center',
      }}
    >
      <Box sx={disc}>
        <Icon path={icon} size={36} />
      </Box>
      <Typography sx={{ color: 'text.secondary' }}>{children}</Typography>
    </Box>
  );
}

interface ChoicesProps<Value> {
  label: string;
  options: readonly Value[];
  value: Value;
  labelOf(value: Value): string;
  onChange(value: Value): void;
}

export function Choices<Value extends string>({
  label,
  options,
  value,
  labelOf,
  onChange,
}: ChoicesProps<Value>) {
  return (
    <Box role="group" aria-label={label} sx={{ ...wrapped, rowGap: 1.25 }}>
      {options.map((option) => (
        <ChoiceChip key={option} aria-pressed={option === value} onClick={() => onChange(option)}>
          {labelOf(option)}
        </ChoiceChip>
      ))}
    </Box>
  );
}

/** The page's filters, which live in its address. An empty value takes one away. */
export function useFilters() {
  const [params, setParams] = useSearchParams();
  function set(name: string, value: string) {
    const next = new URLSearchParams(params);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  }
  return { get: (name: string) => params.get(name) ?? '', set };
}

/** Gives a function that words an instant as Nairobi's clock shows it. */
export function useMoment() {
  const { language } = useBusinessMessages().general;
  return (instant: string) => formatMoment(instant, language);
}
