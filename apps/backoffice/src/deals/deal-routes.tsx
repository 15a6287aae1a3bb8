import { DetailStates, NotFound } from '@synchronia/design';
import { useOwnDeal, useOwnDeals, useStaff } from '@synchronia/domain/business';
import { Navigate, Route, Routes, useParams } from 'react-router-dom';
import { DealEditor } from './deal-editor';
import { dealPaths } from './deal-paths';
import { DealsPage } from './deals-page';

export default function DealRoutes() {
  const { isOwner } = useStaff();
  return (
    <Routes>
      <Route index element={<DealsPage />} />
      {isOwner && (
        <>
          <Route path="new" element={<NewDeal />} />
          <Route path=":id/edit" element={<StoredDeal kind="edit" />} />
          <Route path=":id/again" element={<StoredDeal kind="again" />} />
        </>
      )}
      <Route path="*" element={isOwner ? <NotFound /> : <Navigate replace to={dealPaths.list} />} />
    </Routes>
  );
}

/** It waits for no answer, so that a draft opens with no connection. */
function NewDeal() {
  const [latest] = useOwnDeals(false).items;
  return <DealEditor task={{ kind: 'new', category: latest?.category }} />;
}

function StoredDeal({ kind }: { kind: 'edit' | 'again' }) {
  const { id = '' } = useParams();
  return (
    <DetailStates detail={useOwnDeal(id)}>
      {(deal) => <DealEditor key={`${kind} ${id}`} task={{ kind, deal }} />}
    </DetailStates>
  );
}
