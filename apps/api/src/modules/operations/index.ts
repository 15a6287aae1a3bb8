// Running an installation: backups, the doctor, the demo and the contact form.

export { addBackupCommands } from './backup/backup.command';
export { addMessagesCommand, contactRoutes, eraseContactMessages } from './contact/contact';
export { clearDemoTraces } from './demo/clear-demo-traces';
export { keepDemoGroups } from './demo/demo-groups';
export { loadDemo, shouldLoadDemo } from './demo/load-demo';
export { addDemoCommand } from './demo/remove-demo';
export { addSchemaStateCommand } from './doctor/check-database';
export { addDoctorCommand } from './doctor/doctor.command';
export * from './exports-shop';
export * from './exports-till';
export * from './exports-ops';
