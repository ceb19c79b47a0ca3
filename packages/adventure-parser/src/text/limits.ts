/** The size of the largest file that is read: 16 MiB. */
export const MAX_ADVENTURE_BYTES: number = 16 * 2 ** 20;

export const MAX_LINE_LENGTH = 10_000;
