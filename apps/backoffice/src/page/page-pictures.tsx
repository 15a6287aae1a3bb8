import { mdiCameraOutline, mdiDeleteOutline, mdiImageOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import {
  BusinessLogo,
  Hint,
  IconAction,
  panel,
  row,
  rowList,
  shrinkPhoto,
} from '@synchronia/design';
import { type OwnBusiness, useBusinessMessages, usePagePicture } from '@synchronia/domain/business';
import { PhotoPicker, Problem, UploadProgress } from './form-parts';

// Somewhat more than the server keeps of each.
const MAX_SIDES_PX = { logo: 512, cover: 1600 };

const coverFrame = { display: 'block', width: '100%', aspectRatio: '2 / 1', objectFit: 'cover' };
const noCover = {
  ...coverFrame,
  display: 'grid',
  placeItems: 'center',
  aspectRatio: '3 / 1',
  px: 3,
  pb: 3,
  textAlign: 'center',
  bgcolor: 'tint.sand',
};
const logoRing = {
  width: 'fit-content',
  mt: -6,
  border: 4,
  borderColor: 'background.paper',
  borderRadius: '50%',
  bgcolor: 'background.paper',
};

export function PagePictures({ business }: { business: OwnBusiness }) {
  const text = useBusinessMessages().page;
  const { title, logo, cover, coverSrcset } = business;
  return (
    <Box role="group" aria-label={text.pictures} sx={{ ...panel, overflow: 'hidden' }}>
      {cover ? (
        <Box
          component="img"
          alt=""
          src={cover}
          srcSet={coverSrcset}
          sizes="(min-width: 600px) 560px, 210px"
          sx={coverFrame}
        />
      ) : (
        <Box sx={noCover}>
          <Hint>{text.coverHint}</Hint>
        </Box>
      )}
      <Box sx={{ ...rowList, p: 2 }}>
        <Box sx={logoRing}>
          <BusinessLogo name={title} logo={logo} sizePx={64} />
        </Box>
        <PictureChoice name="cover" hasOne={cover !== ''} />
        <PictureChoice name="logo" hasOne={logo !== ''} />
      </Box>
    </Box>
  );
}

function PictureChoice({ name, hasOne }: { name: 'logo' | 'cover'; hasOne: boolean }) {
  const { page, general } = useBusinessMessages();
  const text = page[name];
  const { fraction, failure, retry, change } = usePagePicture(name);
  const isBusy = fraction !== undefined;
  return (
    <>
      <Box sx={{ ...row, flexWrap: 'wrap', gap: 0.5 }}>
        <PhotoPicker
          icon={name === 'cover' ? mdiCameraOutline : mdiImageOutline}
          disabled={isBusy}
          onPicked={([file]) => file && void change(shrinkPhoto(file, MAX_SIDES_PX[name]))}
        >
          {hasOne ? text.change : text.add}
        </PhotoPicker>
        {retry && <Button onClick={retry}>{general.retry}</Button>}
        {hasOne && !retry && (
          <IconAction
            label={text.remove}
            icon={mdiDeleteOutline}
            disabled={isBusy}
            onClick={() => void change(null)}
          />
        )}
      </Box>
      {isBusy && <UploadProgress fraction={fraction} />}
      <Problem>{failure}</Problem>
    </>
  );
}
