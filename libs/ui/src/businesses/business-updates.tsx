import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { Hint, panel, rowList, SectionHeading } from '@synchronia/design';
import { formatDay, newsMessagesFor } from '@synchronia/domain';
import { useBusinessUpdates, useConfig, useMessages } from '@synchronia/domain/client';
import { useState } from 'react';

const STEP = 5;

/** A business's latest news, and older news on request. Nothing when it has none. */
export function BusinessUpdates({ businessId }: { businessId: string }) {
  return (
    useConfig().features.includes('backoffice') && (
      <Updates key={businessId} businessId={businessId} />
    )
  );
}

function Updates({ businessId }: { businessId: string }) {
  const { language } = useMessages().general;
  const text = newsMessagesFor(language);
  const { items, hasMore, loadMore } = useBusinessUpdates(businessId);
  const [count, setCount] = useState(1);
  if (!items.length) return null;

  function showOlder() {
    setCount(count + STEP);
    if (hasMore && count + STEP > items.length) loadMore();
  }

  return (
    <Box sx={{ ...panel, ...rowList, gap: 1.5, mb: 3, p: 2 }}>
      <SectionHeading>{text.updates}</SectionHeading>
      {items.slice(0, count).map((update) => (
        <article key={update._id}>
          <Hint>{formatDay(update.createdAt, language)}</Hint>
          <Typography sx={{ whiteSpace: 'pre-line' }}>{update.text}</Typography>
        </article>
      ))}
      {(hasMore || count < items.length) && (
        <Button onClick={showOlder} sx={{ justifySelf: 'start', my: -1, ml: -1, px: 1 }}>
          {text.older}
        </Button>
      )}
    </Box>
  );
}
