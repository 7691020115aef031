/** The way from this page to the book's root, which mdBook defines in each page. */
declare const path_to_root: string;
