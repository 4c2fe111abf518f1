name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - name: Download the current Electron
        run: npx --no install-electron
      - name: Install what the tests need
        if: runner.os == 'Linux'
        # Ubuntu allows no sandbox to the Electron of a checkout. Only this copy gets one, so that the package and the
        # npm installs below meet the system as a user's would.
        run: |
          sudo apt-get install -y git-crypt
          sudo mkdir -p /run/sshd
          sudo chown root node_modules/electron/dist/chrome-sandbox
          sudo chmod 4755 node_modules/electron/dist/chrome-sandbox
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run test:all
      - name: Build the installers
        # A deb must name a home page.
        run: npm run package -- "-c.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - name: Install the deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./release/*.deb
          echo COPPICE_PACKAGE=/opt/Coppice/coppice-desktop >> "$GITHUB_ENV"
      - name: Try the packaged app
        run: npm run test:installs -- package
      - name: Try both npm installs
        if: runner.os == 'Linux'
        run: npm run test:installs -- npm
      - uses: actions/upload-artifact@v4
        with:
          name: coppice-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.dmg
            release/*.exe
            release/*.AppImage
            release/*.deb
