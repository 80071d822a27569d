# Run through `npm run package`, which lays out the app, and adds the runtime and all that a game's manifest decides.
artifactName: ${name}-${version}-${os}-${arch}.${ext}
npmRebuild: false
publish: null
# The game has its own translations, and Chromium's are 40 MB.
electronLanguages: [en-US, en]

files:
  - package.json
  - out/**
  - "!**/licenses.json"
  # The library's dependencies are already in the bundles.
  - "!node_modules/**"

extraResources:
  # Native code cannot be loaded from inside the archive.
  - from: node_modules/koffi
    to: node_modules/koffi
    filter: [package.json, index.cjs, src/koffi/index.cjs, src/koffi/src/*.cjs]
  - from: node_modules/@koromix/koffi-${platform}-${arch}
    to: node_modules/@koromix/koffi-${platform}-${arch}
    filter: ["**", "!musl_*"]

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  grantFileProtocolExtraPrivileges: false
  # There are no cookies, and encrypting them would ask for the user's keyring.
  enableCookieEncryption: false
  resetAdHocDarwinSignature: true

linux:
  # `npm run package` makes the tar.gz, and the .deb from the same folder. The AppImage is untested.
  target: [tar.gz, AppImage]
  category: Game

# Untested.
win:
  target: [nsis, zip]

# Untested.
mac:
  target: [dmg, zip]
  category: public.app-category.action-games
