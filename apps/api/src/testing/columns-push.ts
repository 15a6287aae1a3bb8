export const COLUMNS = { 'switched_off_pushes.kind': 'PushSwitch' };

export const FROM_DOMAIN = ['PushSwitch'];
