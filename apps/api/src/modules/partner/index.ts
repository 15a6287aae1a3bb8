// A business's door to the catalogue and to its vouchers, and who may use the back office.
export { addPartnerCommands } from './keys';
export { assertAdmitted, findBackOfficeCaller, isForBackOffice } from './staff/admission';
export { deleteDemoStaff, inviteDemoStaff } from './staff/demo-staff';
export { inviteStaff } from './staff/invitations';
export { addStaffCommands } from './staff/staff.command';
export { staffRoutes } from './staff/staff.routes';
export { hasOperator, moveStaff, removeLapsedStaff } from './staff/team';
export { partnerRoutes } from './partner.routes';
export { voiceRoutes } from './voice.routes';
export * from './exports-shop';
export * from './exports-till';
export * from './exports-ops';
