appId: app.coppice.desktop
productName: Coppice
artifactName: coppice-${version}-${os}-${arch}.${ext}
icon: electron/main/icons/package.png
directories:
  output: release
  buildResources: electron/main/icons
# Everything is bundled, and nothing is native.
files:
  - dist/**
  - '!**/.built'
  - '!node_modules/**'
npmRebuild: false
# The system's Node runs hooks and `coppice serve`, and cannot read an archive.
asarUnpack:
  - dist/cli/**
  - dist/renderer/**
electronLanguages: [en, en-US, en-GB]
publish: null
# grantFileProtocolExtraPrivileges is turned off by `npm run package`, since Electron 25 has no such fuse.
electronFuses:
  # On knowingly: it is how hooks and MCP run on a machine that has no Node.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  # The app keeps no cookies, and with an ad hoc signature this would bring a Keychain prompt after each update.
  enableCookieEncryption: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
mac:
  category: public.app-category.developer-tools
  # Signed ad hoc, without which Apple silicon refuses to run it.
  identity: '-'
  hardenedRuntime: false
  target:
    - target: dmg
      arch: [arm64, x64]
win:
  target: nsis
linux:
  # `coppice` is the command line.
  executableName: coppice-desktop
  category: Development
  maintainer: Coppice contributors
  target: [AppImage, deb]
