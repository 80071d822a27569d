// To install the library from git, npm runs `npm install` in a clone and packs what is there, without `prepack`.
// This is `postprepare` because npm warns a maker of any package that has a `prepare` script.
// `npm ci` runs it too, but that is for the game, which has no use for the library.
if (process.env.npm_command !== 'ci') {
  const { register } = await import('tsx/esm/api');
  register();
  await import('./library.ts');
}
