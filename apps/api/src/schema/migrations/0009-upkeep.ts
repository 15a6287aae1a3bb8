export const upkeep = `
alter table businesses add removed_at timestamptz;
`;
