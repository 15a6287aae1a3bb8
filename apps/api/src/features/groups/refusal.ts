import { groupServerMessages } from '@synchronia/domain';
import { ApiError } from '../../http/api-error';

const { refusals } = groupServerMessages;

export const refusal = (code: keyof typeof refusals) => new ApiError(409, code, refusals[code]);
