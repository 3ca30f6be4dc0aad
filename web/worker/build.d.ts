/** One version of the site: its page, and the files that the page needs. */
declare const BUILD: { version: string; files: string[]; page: string };
