import 'swiper/css';
import { mdiChevronLeft, mdiChevronRight } from '@mdi/js';
import Box from '@mui/material/Box';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { Swiper, type SwiperClass, SwiperSlide } from 'swiper/react';
import { useCoreMessages } from '../design-root';
import { panel, row, visuallyHidden } from '../theme/mixins';
import { IconAction } from './icon-action';

interface Props {
  label: string;
  slides: ReactNode[];
  /** Whether the buttons lie on the slides or under them. */
  controls: 'over' | 'below';
}

const button = {
  ...panel,
  borderRadius: '50%',
  color: 'text.primary',
  pointerEvents: 'auto',
  '&:hover': { bgcolor: 'tint.green' },
};
const over = {
  position: 'absolute',
  inset: 8,
  zIndex: 1,
  justifyContent: 'space-between',
  pointerEvents: 'none',
};
const below = { justifyContent: 'center', gap: 2, mt: 3 };

/** One slide at a time, wrapping at both ends. Import it lazily: it brings Swiper. */
export function Carousel({ label, slides, controls }: Props) {
  const messages = useCoreMessages();
  const [swiper, setSwiper] = useState<SwiperClass>();
  const [current, setCurrent] = useState(0);

  function onKeyDown({ key }: KeyboardEvent) {
    if (key === 'ArrowLeft') swiper?.slidePrev();
    if (key === 'ArrowRight') swiper?.slideNext();
  }

  return (
    <Box
      role="group"
      aria-roledescription={messages.general.carousel}
      aria-label={label}
      onKeyDown={onKeyDown}
      sx={{ position: 'relative', minWidth: 0 }}
    >
      <Swiper
        rewind
        onSwiper={setSwiper}
        onSlideChange={({ activeIndex }) => setCurrent(activeIndex)}
      >
        {slides.map((slide, index) => (
          <SwiperSlide key={index} aria-hidden={index !== current} style={{ height: 'auto' }}>
            {slide}
          </SwiperSlide>
        ))}
      </Swiper>
      {slides.length > 1 && (
        <Box sx={[row, controls === 'over' ? over : below]}>
          <IconAction
            label={messages.general.previous}
            onClick={() => swiper?.slidePrev()}
            sx={button}
            icon={mdiChevronLeft}
          />
          <Dots count={slides.length} current={current} isOver={controls === 'over'} />
          <IconAction
            label={messages.general.next}
            onClick={() => swiper?.slideNext()}
            sx={button}
            icon={mdiChevronRight}
          />
        </Box>
      )}
    </Box>
  );
}

function Dots({ count, current, isOver }: { count: number; current: number; isOver: boolean }) {
  const messages = useCoreMessages();
  return (
    <Box
      sx={[
        { ...row, gap: 0.75, p: 0.75, borderRadius: 1 },
        isOver && { alignSelf: 'end', bgcolor: 'background.paper' },
      ]}
    >
      <Box component="span" aria-live="polite" sx={visuallyHidden}>
        {messages.general.position(current + 1, count)}
      </Box>
      {Array.from({ length: count }, (_, index) => (
        <Box
          key={index}
          sx={{
            height: 8,
            width: index === current ? 20 : 8,
            borderRadius: 1,
            transition: 'width 200ms',
            bgcolor: index === current ? 'primary.main' : 'tint.fieldBorder',
          }}
        />
      ))}
    </Box>
  );
}
