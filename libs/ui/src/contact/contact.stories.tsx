import { defaultLinks, sendContactMessage } from '@synchronia/domain';
import { failing, hanging, submit, uiStories } from '@synchronia/stories';
import { ContactForm } from './contact-form';
import { Footer } from './footer';

const play = submit({
  username: 'Sample Shopper',
  email: 'sample@example.test',
  message: 'A sample message',
});

export default uiStories({
  ContactForm: {
    Default: () => <ContactForm />,
    Empty: { play: submit() },
    Loading: { ...hanging(sendContactMessage), play },
    Failed: { ...failing(sendContactMessage), play },
  },
  Footer: {
    Default: { draw: () => <Footer links={defaultLinks} form={<ContactForm />} />, isPage: true },
    Loading: () => <Footer links={defaultLinks} form={null} />,
  },
});
