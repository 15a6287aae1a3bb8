import { NotFound } from '@synchronia/ui';

export default function NotFoundPage() {
  return (
    <main>
      <NotFound />
    </main>
  );
}
