// Electron starts at the `main` of package.json, which npm also puts in the library's tarball. So that is this file,
// and not the game's bundle. The library never imports it.
import '../out/main/index.js';
