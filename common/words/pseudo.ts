const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçðéƒĝĥíĵķłɱñöþǫřšţüṽŵẋýžÅƁÇÐÉƑĜĤÍĴĶŁṀÑÖÞǪŘŠŢÜṼŴẊÝŽ';

/** Leaves no plain letter, and is a third longer, as German is. */
export function pseudo(text: string): string {
  return text.replace(/[aeiou]/g, '$&$&').replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);
}
