// The shape of built.js, which scripts/build_site.py writes. Addresses are from the site's front page.

export const BUILT: {
  runtime: string; // The folder of Pyodide.
  engine: string; // The part that is needed at once.
  first_bytes: number; // The size of those two.
  following: string[]; // The parts that are fetched next. The rest wait until they are needed.
  parts: Record<string, string[]>; // For each part, the files whose opening unpacks it.
  background: string[]; // The commands that cancel no search.
};
