import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { DealCardLayout, MessagesProvider, rowList } from '@synchronia/design';
import {
  type DealForm,
  previewCoverPath,
  previewDeal,
  useBusinessMessages,
  useOwnBusiness,
  useStaff,
} from '@synchronia/domain/business';
import { useMemo } from 'react';
import { DraftPicture } from './deal-photos';

/** The shopper's own card, drawn from the form as it stands. */
export function DealPreview({ form }: { form: DealForm }) {
  const messages = useBusinessMessages();
  const { business: title } = useStaff();
  const business = useOwnBusiness().data ?? { title, logo: '', City: '' };
  const words = useMemo(() => ({ ...messages, deals: messages.posting.card }), [messages]);
  const deal = previewDeal(form.fields, business, messages);
  const [photo = { url: previewCoverPath(deal.category) }] = form.photos.photos;

  return (
    <Box
      role="group"
      aria-label={messages.posting.preview}
      sx={{ ...rowList, maxWidth: 360, mx: 'auto' }}
    >
      <Typography variant="subtitle2" component="p" sx={{ color: 'text.secondary' }}>
        {messages.posting.preview}
      </Typography>
      <MessagesProvider value={words}>
        <DealCardLayout
          deal={deal}
          media={<DraftPicture photo={photo} alt="" />}
          hasLinks={false}
        />
      </MessagesProvider>
    </Box>
  );
}
