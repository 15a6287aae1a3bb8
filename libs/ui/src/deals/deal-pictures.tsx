import { Carousel } from '@synchronia/design';
import type { Deal } from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';
import { Picture } from './picture';

interface Props {
  deal: Deal;
  sizes: string;
  fit?: 'cover' | 'contain';
}

export function DealPictures({ deal: { images, adTitle }, sizes, fit }: Props) {
  const messages = useMessages();
  const slides = images.map((image, index) => (
    <Picture
      key={index}
      image={image}
      alt={messages.deals.picture(index + 1, images.length)}
      sizes={sizes}
      fit={fit}
      isUrgent={index === 0}
    />
  ));
  return <Carousel label={adTitle} slides={slides} controls="over" />;
}
