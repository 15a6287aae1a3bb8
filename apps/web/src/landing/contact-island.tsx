import { ContactForm } from '@synchronia/ui';
import { Connected } from '../app/connected';

export default function ContactIsland() {
  return (
    <Connected>
      <ContactForm />
    </Connected>
  );
}
