import { mdiCameraOutline, mdiClose, mdiImageMultipleOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import { Hint, IconAction, rowList, shrinkPhoto } from '@synchronia/design';
import { limits } from '@synchronia/domain';
import {
  type DraftPhoto,
  type DraftPhotos,
  MAX_DRAFT_PHOTOS,
  useBusinessMessages,
} from '@synchronia/domain/business';
import { useState } from 'react';
import { PhotoPicker, Problem, twoColumns, UploadProgress } from '../page/form-parts';

// An upright photo then has the 960 pixels of width that the server keeps.
const MAX_SIDE_PX = 1280;

/** A draft is text, so it holds a photo as a `data:` address. */
const toData = (file: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

export function toFile(data: string) {
  const bytes = atob(data.slice(data.indexOf(',') + 1));
  return new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))]);
}

/** From the device, which costs no data. One that it cannot draw, such as HEIC, from the server. */
export function DraftPicture({
  photo: { data, url },
  alt,
}: {
  photo: Omit<DraftPhoto, 'id'>;
  alt: string;
}) {
  const [broken, setBroken] = useState<string>();
  return (
    <Box
      component="img"
      src={data === broken ? url : (data ?? url)}
      alt={alt}
      onError={() => setBroken(data)}
      sx={{
        display: 'block',
        width: '100%',
        aspectRatio: '4 / 3',
        objectFit: 'cover',
        bgcolor: 'tint.sand',
      }}
    />
  );
}

interface Props {
  photos: DraftPhotos;
  error: string | undefined;
  isShrinking: boolean;
  setIsShrinking(isShrinking: boolean): void;
}

const strip = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(120px, 1fr))',
  gap: 1.5,
};
const picker = {
  flexDirection: 'column',
  gap: 0.5,
  p: 1,
  borderRadius: 0.75,
  borderStyle: 'dashed',
  color: 'primary.main',
  '& .MuiButton-icon': { m: 0 },
};
const tile = { position: 'relative', overflow: 'hidden', borderRadius: 0.75 };
const onTile = { position: 'absolute', color: 'text.primary', bgcolor: 'background.paper' };
const cross = {
  position: 'absolute',
  top: 0,
  right: 0,
  '& svg': { ...onTile, p: 0.5, borderRadius: '50%' },
};
const badge = {
  ...onTile,
  left: 6,
  bottom: 6,
  px: 1,
  borderRadius: 1,
  typography: 'caption',
  fontWeight: 600,
};

export function PhotoField({ photos, error, isShrinking, setIsShrinking }: Props) {
  const text = useBusinessMessages().posting;
  const { photos: added, sending, failure, refusal } = photos;
  const room = Math.max(0, MAX_DRAFT_PHOTOS - added.length);
  const problem = refusal ?? error;

  async function add(files: File[]) {
    photos.refuse(files.length > room ? text.tooManyPhotos(MAX_DRAFT_PHOTOS) : undefined);
    setIsShrinking(true);
    // One at a time: a decoded photo takes 50 MB of a small phone's memory.
    for (const file of files.slice(0, room)) {
      const small = await shrinkPhoto(file, MAX_SIDE_PX);
      const data = small.size <= limits.photoBytes && (await toData(small).catch(() => undefined));
      if (data) photos.add(data);
      else photos.refuse(data === false ? text.photoTooLarge : text.photoUnreadable);
    }
    setIsShrinking(false);
  }

  return (
    <Box
      role="group"
      aria-label={text.photos}
      data-invalid={error && ''}
      tabIndex={-1}
      sx={rowList}
    >
      {added.length > 0 && (
        <Box sx={strip}>
          {added.map((photo, index) => (
            <Box key={photo.id} sx={tile}>
              {index ? (
                <ButtonBase
                  onClick={() => photos.putFirst(photo.id)}
                  sx={{
                    display: 'block',
                    width: '100%',
                    '&.Mui-focusVisible': { outlineOffset: -3 },
                  }}
                >
                  <DraftPicture photo={photo} alt={text.putFirst(index + 1)} />
                </ButtonBase>
              ) : (
                <DraftPicture photo={photo} alt={text.photo(1)} />
              )}
              {!index && added.length > 1 && <Box sx={badge}>{text.onCard}</Box>}
              <IconAction
                label={text.removePhoto(index + 1)}
                icon={mdiClose}
                sizePx={28}
                onClick={() => photos.remove(photo.id)}
                sx={cross}
              />
            </Box>
          ))}
        </Box>
      )}
      {(sending || isShrinking) && <UploadProgress fraction={sending?.fraction ?? 0} />}
      <Box sx={twoColumns}>
        <PhotoPicker
          isCamera
          sx={picker}
          icon={mdiCameraOutline}
          disabled={!room || isShrinking}
          onPicked={add}
        >
          {text.takePhoto}
        </PhotoPicker>
        <PhotoPicker
          isMultiple
          sx={picker}
          icon={mdiImageMultipleOutline}
          disabled={!room || isShrinking}
          onPicked={add}
        >
          {text.choosePhotos}
        </PhotoPicker>
      </Box>
      <div role="status">
        {failure && <Hint>{failure.status ? failure.message : text.photoWaits}</Hint>}
        {!added.length && !problem && <Hint>{text.photosHint}</Hint>}
      </div>
      <Problem>{problem}</Problem>
    </Box>
  );
}
