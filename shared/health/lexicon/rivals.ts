/**
 * Things of which one is usually chosen. A line is `words that name the job: members`. Commas part the members,
 * `/` joins the spellings of one, and the words for the job do not count as a difference between two entries.
 */
export const RIVALS = `
package manager install dependency javascript node lockfile: npm, pnpm, yarn, bun
package manager install dependency python environment virtual lockfile: pip, poetry, uv, pipenv, conda/anaconda/miniconda, mamba/micromamba, pdm, hatch, rye, pixi, virtualenv/venv, pip tools
package manager install dependency ios: cocoapods/pods, spm/swiftpm/swift package manager, carthage
package manager install system software: homebrew/brew, macports, nix, apt, dnf, pacman, chocolatey, scoop, winget, flatpak, snap
package manager install dependency: conan, vcpkg
package manager dependency environment: renv, packrat
version manager toolchain runtime: nvm, fnm, volta, asdf, mise, pyenv, rbenv, rvm, chruby, sdkman
runtime javascript: node/nodejs/node.js, deno, bun
format style code: prettier, biome, dprint, oxfmt, standardjs
format style code python: black, ruff, yapf, autopep8
format style code: gofmt, gofumpt, goimports
format style lint code: ktlint, ktfmt, detekt, spotless, google java format
format style code: clang format, astyle, uncrustify
format style lint code: swiftformat, swiftlint, swift format
format style lint code: rubocop, standardrb, rufo
format lint code sql: sqlfluff, sqlfmt
lint code: eslint, biome, oxlint, tslint, jshint
lint code python: flake8, pylint, ruff, pyflakes
type check: mypy, pyright, pyre, pytype, ty, basedpyright
test unit runner framework: jest, vitest, mocha, jasmine, ava, karma
test unit runner framework: pytest, unittest, nose
test unit runner framework: rspec, minitest
test unit runner framework: junit, testng, spock, kotest
test unit runner framework: xunit, nunit, mstest
test unit runner framework: googletest/gtest, catch2, doctest, cpputest, ceedling
test unit runner framework: xctest, swift testing, nimble
test unit runner framework: phpunit, pest
test assert framework: testify, ginkgo, gomega
test mock: mockito, mockk, easymock
test e2e browser ui: playwright, cypress, selenium, puppeteer, webdriverio, testcafe
test e2e ui: detox, maestro, appium, espresso, xcuitest
test load: k6, jmeter, locust, gatling
build bundle: webpack, vite, rollup, esbuild, parcel, turbopack, rspack, rolldown
build system task runner: make/makefile, cmake, meson, bazel, scons, buck, justfile, taskfile, premake, xmake, platformio
build system: maven, gradle, sbt, ant, bazel, mill
build monorepo: nx, turborepo, lerna, rush
compile build toolchain: gcc, clang, msvc, iar, keil
framework frontend ui component: react, vue, svelte, angular, solidjs, preact, ember, htmx
framework site static blog build: next.js/nextjs, nuxt, remix, astro, gatsby, hugo, jekyll, eleventy/11ty, sveltekit, zola, wordpress, ghost
framework api backend server web: django, flask, fastapi, litestar
framework api backend server web: express, fastify, koa, hono, nestjs
framework api router http: gin, echo, chi, fiber, gorilla
framework api web: axum, actix, rocket, warp
framework api web: spring/spring boot, quarkus, micronaut, ktor
framework web: rails, sinatra, hanami, laravel, symfony
framework ui screen view: swiftui, uikit, appkit, storyboard
framework ui screen view layout: compose/jetpack compose, xml
framework mobile app: flutter, react native, xamarin, ionic, kotlin multiplatform
framework desktop app: electron, tauri, qt, gtk
state manage store: redux, zustand, mobx, jotai, recoil, pinia, vuex, riverpod, bloc, getx
dependency injection di: hilt, dagger, koin
async reactive concurrency: rxjava, coroutines, rxswift, combine, async await, callbacks, promises
async runtime: tokio, async std, smol
style css: tailwind, bootstrap, sass/scss, styled components, css modules, emotion
http client request network: axios, fetch, ky, superagent
http client request network: httpx, aiohttp, urllib, requests
http client request network: retrofit, ktor, volley, alamofire, urlsession
image load: glide, coil, picasso, kingfisher, sdwebimage
json serialize parse: gson, moshi, jackson
date time library: moment, dayjs, date fns, luxon
validate schema: zod, yup, joi, valibot
log library: winston, pino, bunyan, zap, zerolog, logrus, slog, structlog, loguru, log4j, logback
orm database query access: prisma, drizzle, typeorm, sequelize, knex, kysely, sqlalchemy, peewee, gorm, sqlc, sqlx, diesel, hibernate, jooq, dapper, entity framework
migrate database schema: flyway, liquibase, alembic, goose, atlas
database store: postgres/postgresql, mysql, mariadb, sqlite, mongodb/mongo, dynamodb, cassandra, oracle, sql server, cockroachdb, firestore
database store persist local: core data, swiftdata, realm, room, grdb, sqldelight
warehouse data: bigquery, snowflake, redshift, databricks, clickhouse, duckdb
cache: redis, memcached, valkey
queue message broker event: kafka, rabbitmq, sqs, nats, pulsar, kinesis
search engine: elasticsearch, opensearch, solr, meilisearch, typesense, algolia
orchestrate schedule pipeline workflow: airflow, dagster, prefect, luigi, snakemake, nextflow, cron, systemd timers
dataframe data analysis: pandas, polars, dask, spark/pyspark, duckdb
dataframe data wrangle: dplyr/tidyverse, data.table, base r
plot chart figure graph: matplotlib, seaborn, plotly, altair, bokeh, ggplot2/ggplot, d3, gnuplot
model train learning framework: pytorch/torch, tensorflow, jax, keras
model boost: xgboost, lightgbm, catboost
experiment track log run: mlflow, wandb/weights biases, tensorboard, neptune, comet
statistics analysis: stata, spss, sas, matlab, jasp
notebook: jupyter/jupyterlab, marimo, colab, quarto, r markdown/rmarkdown
dashboard report: tableau, looker, metabase, superset, power bi
cloud host deploy provider: aws, gcp/google cloud, azure, hetzner, digitalocean, linode, vercel, netlify, heroku, fly.io, cloudflare, railway, github pages
infrastructure provision: terraform, opentofu, pulumi, cloudformation, cdk, bicep, crossplane
configure provision server: ansible, puppet, chef, saltstack
container runtime image build: docker, podman, colima, orbstack, containerd, buildah, kaniko
orchestrate cluster container: kubernetes/k8s, nomad, swarm, ecs
cluster local: minikube, k3d, k3s, microk8s
manifest template deploy: helm, kustomize, jsonnet
gitops deploy: argocd/argo cd/argo, flux/fluxcd, spinnaker
ci pipeline build: github actions, gitlab ci, jenkins, circleci, travis, buildkite, teamcity, bitrise, xcode cloud, codemagic, drone
host repository code: github, gitlab, bitbucket, gitea, codeberg, forgejo, sourcehut
version control: git, mercurial, svn/subversion, perforce, jujutsu/jj, plastic
proxy server reverse web ingress: nginx, apache, caddy, traefik, haproxy, envoy
monitor metric observability dashboard: datadog, prometheus, new relic, honeycomb, dynatrace, splunk, cloudwatch, zabbix
crash error report track: sentry, crashlytics, bugsnag, rollbar
page alert call: pagerduty, opsgenie, victorops
analytics track: google analytics, plausible, matomo, fathom, mixpanel, amplitude, posthog
secret password manager store: 1password, bitwarden, lastpass, keepass/keepassxc, vault, doppler, sops, secrets manager
payment: stripe, paypal, adyen, paddle, braintree
editor ide edit: vim, neovim/nvim, emacs, vscode/vs code/visual studio code, zed, helix, sublime, intellij, pycharm, webstorm, rider, clion, goland, cursor, nano, eclipse, rstudio, positron
shell login: bash, zsh, fish, nushell, powershell
terminal emulator: iterm/iterm2, alacritty, kitty, wezterm, ghostty, warp, konsole
terminal multiplexer session: tmux, zellij
browser web: firefox, chrome, safari, brave, arc, vivaldi, chromium
search grep: ripgrep/rg, grep, ack
dotfiles manage: chezmoi, stow, yadm
backup: restic, borg, time machine, duplicity
vpn: tailscale, wireguard, openvpn, zerotier
note app: obsidian, notion, logseq, roam, evernote, onenote, joplin, confluence, google docs
issue ticket task track: jira, linear, asana, trello, github issues, clickup, youtrack, todoist, basecamp
chat message: slack, microsoft teams, discord, mattermost, zulip, telegram, whatsapp, signal
call video meeting: zoom, google meet, microsoft teams, webex, jitsi
reference citation manage bibliography: zotero, mendeley, endnote, paperpile, jabref
citation style reference: apa, mla, chicago, harvard, vancouver, ieee, ap
write paper document manuscript draft typeset: latex, typst, microsoft word/ms word, google docs, scrivener, markdown, asciidoc, restructuredtext/rst, org mode, ulysses
slide presentation deck: powerpoint, keynote, google slides, beamer, marp
spreadsheet: excel, google sheets, airtable
doc site generate: sphinx, mkdocs, docusaurus, vitepress, mdbook, doxygen
diagram draw: mermaid, plantuml, graphviz, excalidraw, draw.io/drawio, lucidchart, d2
design mockup: figma, sketch, penpot, adobe xd, canva
image photo edit: photoshop, gimp, krita, affinity, lightroom, darktable, capture one, aseprite, procreate
video edit: premiere, davinci/davinci resolve, final cut
audio music edit: ableton, reaper, pro tools, logic pro, audacity, fl studio
audio middleware: fmod, wwise
engine game: unity, unreal, godot, bevy, gamemaker
model 3d cad: blender, maya, houdini, fusion, freecad, solidworks, onshape
pcb schematic: kicad, altium, eagle
rtos firmware: freertos, zephyr, threadx, nuttx
debug probe flash: openocd, probe rs, j link/jlink, st link/stlink, pyocd
accounting invoice: quickbooks, xero, freshbooks
newsletter: substack, mailchimp, buttondown, beehiiv
license: mit, gpl, agpl, apache, bsd, mpl
indent: tab, space
merge branch history update: rebase, squash, merge commit
name case: camelcase/camel case, snake_case/snake case, kebab case, pascalcase/pascal case, title case, sentence case
spelling english: british/uk english/英式, american/us english/美式
unit measure: metric, imperial
unit temperature: celsius, fahrenheit
unit distance: kilometer/km, mile
unit size: px/pixel, rem, em
quote string: single quote, double quote
voice person: first person, second person, third person
voice: active voice, passive voice
tense: present tense, past tense
log level: debug level, info level, warning level/warn level, trace level
api: graphql, grpc, restful/rest api, trpc, soap
`;

/**
 * Things that are as often the subject of a rule ("Python files…") as its value ("…in Python"). They conflict only
 * as values, and as subjects or in headings they set two rules apart.
 */
export const SETTINGS = `
language: python, javascript/js, typescript/ts, rust, golang, java, kotlin, swift, ruby, php, c++/cpp, c#, scala, elixir, haskell, dart, lua, perl, julia, zig, sql, css, html, objective c, gdscript
format file: json, yaml/yml, toml, xml, csv, parquet, avro, protobuf, ini
format image: png, jpeg/jpg, webp, avif, svg, pdf, tiff
system: macos/mac/osx, windows, linux, ubuntu, debian, fedora, nixos, ios, android
language: english/英文/英语/英語, chinese/mandarin/中文/汉语, japanese/日文/日语/日本語, korean/韩语, german/德语, french/法语, spanish/西班牙语, portuguese, italian, dutch, russian, polish, swedish, norwegian, danish, finnish, turkish, arabic, hindi, ukrainian, czech, greek, hebrew
day: monday/周一/星期一/月曜日, tuesday/周二/星期二/火曜日, wednesday/周三/星期三/水曜日, thursday/周四/星期四/木曜日, friday/周五/星期五/金曜日, saturday/周六/星期六/土曜日, sunday/周日/星期日/日曜日
time: morning/上午/早上, afternoon/下午, evening/晚上, night/overnight/夜里
time zone: utc/gmt, local time, cet/central european, est/eastern time, pst/pacific time, jst, ist
currency: usd/dollar, eur/euro, gbp, yen/jpy, rmb/cny
environment: production/prod/生产, staging, development/dev/开发环境
side: frontend/front end/前端, backend/back end/后端
color: red, green, blue, yellow, purple, orange
drink: tea, coffee
branch: main, master, trunk, develop
protocol: ssh, https
`;

/** Opposites and other ends of one scale, in the same notation. */
export const OPPOSITES = `
theme mode: dark/深色/暗色/ダーク, light/浅色/亮色/ライト
case: uppercase/upper case/all caps/capitals/大写, lowercase/lower case/小写
length: short/brief/concise/terse/succinct/shorter/简短/简洁/簡潔, long/detailed/verbose/lengthy/longer/thorough/elaborate/exhaustive/详细/詳細
tone: formal/正式, informal/casual/chatty/conversational/随意/口语
tone: blunt/harsh/frank, gentle/diplomatic/soft/tactful
size: small/smaller/tiny/little, large/big/larger/bigger/huge
level: high/higher, low/lower
speed: fast/quick/faster, slow/slower
order: before/prior to/ahead of/之前/以前/先, after/afterwards/之后/以后
order: first, last
order sort: ascending/oldest first/chronological/升序, descending/newest first/降序
place: top/beginning, bottom
place: above, below
side: left, right
place: inside, outside
visibility: public/公开, private/私有
need: required/mandatory/compulsory/必填, optional/可选
way: manual/manually/by hand/手动/手動, automatic/automatically/auto/automated/自动/自動
way: sync/synchronous/synchronously/同步, async/asynchronous/asynchronously/异步
way: sequential/sequentially/serial/serially/one at a time/串行, parallel/concurrently/concurrent/并行
path: absolute/绝对, relative/相对
way: explicit/explicitly, implicit/implicitly/inferred
way: strict/strictly, loose/lenient/relaxed/lax
way: mutable, immutable
way: static/statically, dynamic/dynamically
way: eager/eagerly, lazy/lazily
place: local/locally/本地, remote/remotely/远程, global/globally/全局
place: internal, external
state: online, offline
time: early/earlier, late/later
time: weekday, weekend
how often: hourly, daily/nightly, weekly, fortnightly/biweekly, monthly, quarterly, yearly/annually
number: singular, plural
layout: horizontal/horizontally, vertical/vertically
layout: portrait, landscape
structure: flat, nested
version: pinned/exact, floating/caret
version: stable/lts, beta/nightly build/bleeding edge
export: named export, default export
component: class component, function component/functional component
list format: bullet/bullet point/bulleted, prose/paragraph
font: serif, sans serif/sans
level: beginner/novice, expert/advanced
change: increase/raise, decrease/reduce
way: together/combined, separate/separately/apart
place: client side, server side
order: little endian, big endian
way: quiet/silent, loud/noisy
repository: monorepo, polyrepo
place: same line, new line/next line/own line/newline
how much: liberally/generously/freely/heavily/often/frequently, sparingly/rarely/seldom
list: allowlist/allow list/whitelist, denylist/deny list/blocklist/blacklist
default: opt in, opt out
way: optimistic, pessimistic
way: centralized, decentralized/distributed
edge: rounded, square/sharp
layout: compact/dense, spacious/roomy
level: junior, senior
hand: left handed, right handed
direction: forward, backward
script: simplified/简体, traditional/繁体
`;
