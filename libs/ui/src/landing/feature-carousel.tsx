import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { Carousel, panel, useCoreMessages } from '@synchronia/design';

export interface FeatureCard {
  imageUrl: string;
  title: string;
  description: string;
}

/** The landing page's slides. Import it lazily: it brings Swiper. */
export function FeatureCarousel({ cards }: { cards: FeatureCard[] }) {
  const messages = useCoreMessages();
  const slides = cards.map((card) => <Card key={card.title} {...card} />);
  return <Carousel label={messages.landing.featuresTitle} slides={slides} controls="below" />;
}

function Card({ imageUrl, title, description }: FeatureCard) {
  const messages = useCoreMessages();
  return (
    <Box
      sx={{
        ...panel,
        display: 'grid',
        height: '100%',
        maxWidth: 960,
        mx: 'auto',
        overflow: 'hidden',
        gridTemplateColumns: { sm: '1fr 1fr' },
        gridTemplateRows: 'auto 1fr',
      }}
    >
      <Box sx={{ bgcolor: 'forest.main', px: 4, pt: { xs: 3, md: 5 } }}>
        <Box
          component="img"
          loading="lazy"
          src={imageUrl}
          alt={messages.landing.screenshot(title)}
          sx={{
            display: 'block',
            width: '100%',
            maxWidth: 264,
            aspectRatio: '360 / 660',
            mx: 'auto',
            boxSizing: 'border-box',
            border: 6,
            borderBottom: 0,
            borderColor: 'common.black',
            borderRadius: '28px 28px 0 0',
          }}
        />
      </Box>
      <Box sx={{ alignSelf: { sm: 'center' }, p: { xs: 2.5, md: 6 } }}>
        <Typography variant="h1" component="h3">
          {title}
        </Typography>
        <Typography sx={{ mt: 1.5, fontSize: { md: '1.1875rem' }, color: 'text.secondary' }}>
          {description}
        </Typography>
      </Box>
    </Box>
  );
}
