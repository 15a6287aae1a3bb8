export const oneNotifier = `
-- Whoever sends an alert now leaves out the users who have switched its kind off.
drop trigger skip_switched_off on notifications;
drop function skip_switched_off;
`;
