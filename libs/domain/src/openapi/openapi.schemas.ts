import { object, string } from 'yup';

export const getOpenApi = { answer: object({ openapi: string().defined() }) };
