/** Whether `npm test -- --full` asked for the tests that take minutes. */
export const IS_FULL = process.env.FULL_TESTS === '1';
