/** A name without what people vary: `Step Up`, `step_up` and `stepUp` fold to the same. */
export function foldName(name: string): string {
  return name.toLowerCase().replace(/[\s_-]+/g, '');
}

/** Edits between two words, where swapping neighbours counts as one. */
function editDistance(a: string, b: string): number {
  let older: number[] = [];
  let last = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) row[j] = Math.min(row[j], older[j - 2] + 1);
    }
    [older, last] = [last, row];
  }
  return last[b.length];
}

/** The known name that a word is most likely a misspelling of, or null when none is close. */
export function suggest(word: string, known: Iterable<string>): string | null {
  const typed = foldName(word);
  let best: string | null = null;
  let fewest = Math.min(3, Math.max(1, Math.floor(typed.length / 3))) + 1;
  for (const name of known) {
    const folded = foldName(name);
    if (Math.abs(folded.length - typed.length) >= fewest) continue;
    const edits = editDistance(typed, folded);
    if (edits < fewest) [best, fewest] = [name, edits];
  }
  return best;
}

/** The end of a message: `; did you mean "jump"?`, or nothing. */
export function didYouMean(word: string, known: Iterable<string>): string {
  const name = suggest(word, known);
  return name ? `; did you mean "${name}"?` : '';
}
