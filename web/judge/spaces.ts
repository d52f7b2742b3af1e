// The spaces that code gets from being copied out of a web page, and that compilers refuse.

export const ODD_SPACES = /[\u00a0\u2000-\u200b\u202f\u3000\ufeff]/g;

export const plainSpace = (odd: string) => ("\u200b\ufeff".includes(odd) ? "" : " ");
