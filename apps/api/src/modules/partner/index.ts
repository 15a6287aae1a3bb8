// A business's door to the catalogue and to its vouchers, and who may use the back office.
export { figuresRoutes } from './figures/figures.routes';
export { mailWeeklyFigures, moveWeeklyMail } from './figures/weekly-mail';
export { addPartnerCommands } from './keys';
export { mpesaRoutes } from './mpesa.routes';
export { partnerRoutes } from './partner.routes';
export { assertAdmitted, findBackOfficeCaller, isForBackOffice } from './staff/admission';
export { deleteDemoStaff, inviteDemoStaff } from './staff/demo-staff';
export { findMemberships, removeIdleDevices } from './staff/devices';
export { inviteOperator, inviteStaff } from './staff/invitations';
export { addStaffCommands } from './staff/staff.command';
export { staffRoutes } from './staff/staff.routes';
export { hasOperator, moveStaff, removeLapsedStaff, removeOperator } from './staff/team';
export { voiceRoutes } from './voice.routes';
