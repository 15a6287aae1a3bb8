import { endpoint } from '../client/api/endpoints';
import { toDetail } from '../client/api/queries';
import { notifyError, notifySuccess, useOutcome } from '../client/notices';
import { type Failure, toFailure } from '../contracts/failure';
import type { StaffRole } from '../staff/staff';
import {
  confirmStaffEmail,
  editOwnStaff,
  getTeam,
  inviteToTeam,
  linkTeamMember,
  removeFromTeam,
  revokeDevice,
  sendStaffEmailCode,
} from '../staff/staff.contract';
import { businessApi } from './business-api';
import { refreshSession } from './session';
import { useBusinessDispatch, useBusinessMessages, useCall } from './store-hooks';

// So that an owner who holds out a QR code sees the other phone arrive.
const POLL_MS = 5000;

const teamApi = businessApi.injectEndpoints({
  endpoints: (build) => ({
    getTeam: build.query({ ...endpoint(getTeam), providesTags: ['Team'] }),
    inviteToTeam: build.mutation({ ...endpoint(inviteToTeam), invalidatesTags: ['Team'] }),
    linkTeamMember: build.mutation({ ...endpoint(linkTeamMember), invalidatesTags: ['Team'] }),
    removeFromTeam: build.mutation({ ...endpoint(removeFromTeam), invalidatesTags: ['Team'] }),
    revokeDevice: build.mutation({ ...endpoint(revokeDevice), invalidatesTags: ['Team'] }),
  }),
});

/** The business's people and devices, and what an owner does with them. */
export function useTeam() {
  const text = useBusinessMessages().staff;
  const dispatch = useBusinessDispatch();
  const outcome = useOutcome();
  const query = teamApi.useGetTeamQuery(
    {},
    { pollingInterval: POLL_MS, skipPollingIfUnfocused: true },
  );
  const [invite] = teamApi.useInviteToTeamMutation();
  const [link] = teamApi.useLinkTeamMemberMutation();
  const [remove] = teamApi.useRemoveFromTeamMutation();
  const [revoke] = teamApi.useRevokeDeviceMutation();

  /** Not found is done too: by another owner, or by a try whose answer was lost. */
  async function takeAway(write: Promise<{ error?: unknown }>, done: string) {
    const { error } = await write;
    const failure = error ? toFailure(error) : undefined;
    dispatch(
      !failure || failure.status === 404 ? notifySuccess(done) : notifyError(failure.message),
    );
  }

  return {
    team: toDetail(query, ({ team }) => team),
    /** Each of these two resolves to the link, or tells why there is none. */
    invite: (body: { name: string; role: StaffRole }) => outcome(invite({ body })),
    linkAnotherDevice: (id: string) => outcome(link({ params: { id } })),
    remove: (id: string) => takeAway(remove({ params: { id } }), text.removed),
    revoke: (id: string) => takeAway(revoke({ params: { id } }), text.revoked),
  };
}

/** An owner's own email and weekly mail. Each step resolves to its failure, if any. */
export function useOwnDetails() {
  const dispatch = useBusinessDispatch();
  const call = useCall();

  async function settle(write: Promise<unknown>): Promise<Failure | undefined> {
    const failure = await write.then(() => dispatch(refreshSession()), toFailure);
    if (failure && !failure.fields) dispatch(notifyError(failure.message));
    return failure;
  }

  return {
    setWeeklyMail: (wantsWeeklyMail: boolean) =>
      settle(call(editOwnStaff, { body: { wantsWeeklyMail } })),
    sendEmailCode: (email: string) => settle(call(sendStaffEmailCode, { body: { email } })),
    confirmEmail: (code: string) => settle(call(confirmStaffEmail, { body: { code } })),
  };
}
