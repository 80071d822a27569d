// The library's build packs these into data URLs, so that no maker's bundler has files to find. The module is large, and is
// imported only when a character is first loaded.
export const ANDROID = new URL('../../../assets/built/android.glb', import.meta.url);
export const GUN = new URL('../../../assets/built/gun.glb', import.meta.url);

/** As in a character file. Every other model gets these too. */
export const ANDROID_ACTIONS = { swing: { marks: { strike: 0.33 } }, flinch: {}, getUpFront: {}, getUpBack: {} };
